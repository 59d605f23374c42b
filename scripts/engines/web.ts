// The formats that need nothing but a browser.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from 'playwright-core';
import { chromiumMissing, inChromium } from './chromium';
import type { Engine } from './Engine';
import type { Trial } from './trials';

/** Draws the trial's shots in a document, and returns them as a PNG. */
export async function drawInBrowser(
  document: Frame,
  format: 'canvas' | 'css',
  code: string,
  { shots, expected: { width, height } }: Trial,
): Promise<Buffer> {
  await document.addScriptTag({ path: join(__dirname, 'games', 'web.js') });
  const trial = JSON.stringify({ code, shots, width, height });
  await document.evaluate(`drawTrial.${format}(${trial})`);
  return document.locator('#trial').screenshot({ scale: 'css' });
}

export function browserEngine(title: string, format: 'canvas' | 'css'): Engine {
  return {
    title,
    format,
    missing: chromiumMissing,
    draw: (code, folder, trial) =>
      inChromium(folder, '<body></body>', async (tab) => {
        const png = await drawInBrowser(tab.mainFrame(), format, code, trial);
        writeFileSync(join(folder, 'actual.png'), png);
        return `in Chromium ${tab.context().browser().version()}`;
      }),
  };
}
