import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { installedBrowser } from '../lib/browserPaths.mjs';
import type { Engine } from './Engine';

const executablePath = process.env.SIDECADE_CHROMIUM || installedBrowser();

export function phaser(renderer: 'CANVAS' | 'WEBGL'): Engine {
  return {
    title: `Phaser (${renderer})`,
    format: 'phaser',
    missing: executablePath ? undefined : 'put chromium on PATH, or set SIDECADE_CHROMIUM',
    async draw(code, folder) {
      const [, title] = /^function preload(.+)\(/m.exec(code);
      const trial = readFileSync(join(folder, 'trial.json'), 'utf8');
      const game = readFileSync(join(__dirname, 'games', 'main.js'), 'utf8');
      writeFileSync(
        join(folder, 'phaser.js'),
        readFileSync(require.resolve('phaser/dist/phaser.min.js')),
      );
      writeFileSync(
        join(folder, 'index.html'),
        `<meta charset="utf-8"><script src="phaser.js"></script><script>${code}</script><script>${game}</script>`,
      );
      const args = ['--allow-file-access-from-files', '--enable-unsafe-swiftshader'];
      const browser = await chromium.launch({ executablePath, args });
      try {
        const tab = await browser.newPage({ offline: true });
        const failed = new Promise<never>((_, reject) => tab.on('pageerror', reject));
        const drawn = async () => {
          await tab.goto(pathToFileURL(join(folder, 'index.html')).href);
          return tab.evaluate<{ picture: string; version: string }>(
            `drawTrial(${trial}, Phaser.${renderer}, preload${title}, create${title})`,
          );
        };
        const { picture, version } = await Promise.race([drawn(), failed]);
        writeFileSync(join(folder, 'actual.png'), picture.split(',')[1], 'base64');
        return version;
      } finally {
        await browser.close();
      }
    },
  };
}
