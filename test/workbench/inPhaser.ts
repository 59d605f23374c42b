import type Phaser from 'phaser';
import type { Point } from '../../src/domain/geometry';
import { Picture } from './Picture';
import type { Shot } from './SpritePanel';
import { workbench } from './support';

/** Each step of an atlas's animation as the real Phaser draws it, in a page of its own. */
export async function inPhaser(
  files: { png: Buffer; atlas: string },
  animation: string,
  at: Point,
  scale: number,
): Promise<Shot[]> {
  await workbench.inHost(({ window }) => {
    const { webview } = window.createWebviewPanel('phaser', 'Phaser', 1, { enableScripts: true });
    webview.html = '<!doctype html><body id="phaser">Phaser</body>';
  });
  const page = await workbench.webview('#phaser');
  await page.addScriptTag({ path: require.resolve('phaser/dist/phaser.min.js') });
  const trial = { png: [...files.png], atlas: files.atlas, animation, at, scale };
  const urls = await page.evaluate(drawSteps, trial);
  return urls.map((url) => {
    const whole = Picture.fromPng(Buffer.from(url.split(',')[1], 'base64'));
    return { ...whole.ink(), picture: whole.trimmed() };
  });
}

function drawSteps({ png, atlas, animation, at, scale }): Promise<string[]> {
  const engine = (window as unknown as { Phaser: typeof Phaser }).Phaser;
  const address = (contents: BlobPart) => URL.createObjectURL(new Blob([contents]));
  return new Promise((resolve) => {
    new engine.Game({
      type: engine.CANVAS,
      width: 200,
      height: 200,
      transparent: true,
      antialias: false,
      audio: { noAudio: true },
      scene: {
        preload(this: Phaser.Scene) {
          this.load.aseprite('hero', address(Uint8Array.from(png)), address(atlas));
        },
        async create(this: Phaser.Scene) {
          this.anims.createFromAseprite('hero');
          const { anims } = this.add.sprite(at.x, at.y, 'hero').setScale(scale).play(animation);
          const pictures: string[] = [];
          for (const frame of anims.currentAnim.frames) {
            anims.pause(frame);
            await new Promise((drawn) => this.game.events.once('postrender', drawn));
            pictures.push(this.game.canvas.toDataURL());
          }
          resolve(pictures);
        },
      },
    });
  });
}
