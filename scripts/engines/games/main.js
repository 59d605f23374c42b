/* global Phaser */
window.drawTrial = ({ width, height, shots }, type, preloadSheet, createSheet) =>
  new Promise((resolve) => {
    const scene = {
      preload() {
        preloadSheet(this);
      },
      create() {
        createSheet(this);
        createSheet(this); // As when a scene restarts.
        const keys = this.anims.toJSON().anims.map(({ key }) => key);
        for (const { animation, time, mirrored, x, y } of shots) {
          const sprite = this.add.sprite(x, y).play(keys[animation]).setFlipX(mirrored);
          for (let now = 0; now < time; now++) sprite.anims.update(now, 1);
          sprite.anims.pause();
        }
        this.renderer.snapshot(({ src }) => resolve({ picture: src, version: Phaser.VERSION }));
      },
    };
    // Not pixelArt: with its roundPixels, the canvas renderer draws each frame half a pixel too large.
    new Phaser.Game({ type, width, height, scene, antialias: false, audio: { noAudio: true } });
  });
