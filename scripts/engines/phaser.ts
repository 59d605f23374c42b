import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtlas } from '../../src/sheet/exports/writeAtlas';
import { chromiumMissing, inChromium } from './chromium';
import type { Engine } from './Engine';

export function phaser(renderer: 'CANVAS' | 'WEBGL'): Engine {
  return {
    title: `Phaser (${renderer})`,
    format: 'phaser',
    missing: chromiumMissing,
    async draw(code, folder) {
      const [, title] = /^function preload(.+?)\(/m.exec(code);
      const trial = readFileSync(join(folder, 'trial.json'), 'utf8');
      const game = readFileSync(join(__dirname, 'games', 'main.js'), 'utf8');
      writeFileSync(
        join(folder, 'phaser.js'),
        readFileSync(require.resolve('phaser/dist/phaser.min.js')),
      );
      const html = `<script src="phaser.js"></script><script>${code}</script><script>${game}</script>`;
      const { picture, version } = await inChromium(folder, html, (tab) =>
        tab.evaluate<{ picture: string; version: string }>(
          `drawTrial(${trial}, Phaser.${renderer}, preload${title}, create${title})`,
        ),
      );
      writeFileSync(join(folder, 'actual.png'), picture.split(',')[1], 'base64');
      return version;
    },
  };
}

const LOAD_ATLAS = `function preloadAtlas(scene) {
  scene.load.aseprite('hero', 'hero.png', 'hero.json');
}
function createAtlas(scene) {
  if (scene.anims.exists('run')) return;
  for (const animation of scene.anims.createFromAseprite('hero')) animation.repeat = -1;
}`;

/** Phaser's own loader with the file from Save Atlas, in place of the generated code. */
export const phaserAtlas: Engine = {
  ...phaser('WEBGL'),
  title: 'Phaser (saved atlas)',
  canDraw: ({ source }) => source.sheet.frames.every(({ page, rotation }) => !page && !rotation),
  draw(_code, folder, trial) {
    const { images, sheet } = trial.source;
    const atlas = writeAtlas({ image: images[0].name, size: images[0], sheet });
    writeFileSync(join(folder, 'hero.json'), atlas);
    return phaser('WEBGL').draw(LOAD_ATLAS, folder, trial);
  },
};
