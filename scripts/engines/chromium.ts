import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { installedBrowser } from '../lib/browserPaths.mjs';

const executablePath = process.env.SIDECADE_CHROMIUM || installedBrowser();

export const chromiumMissing = executablePath
  ? undefined
  : 'put chromium on PATH, or set SIDECADE_CHROMIUM';

/** Opens the HTML as a file in the folder. An error in the page rejects. */
export async function inChromium<T>(
  folder: string,
  html: string,
  use: (tab: Page) => Promise<T>,
): Promise<T> {
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html><meta charset="utf-8">${html}`);
  const args = ['--allow-file-access-from-files', '--enable-unsafe-swiftshader'];
  const browser = await chromium.launch({ executablePath, args });
  try {
    const tab = await browser.newPage({ offline: true });
    const failed = new Promise<never>((_, reject) => tab.on('pageerror', reject));
    return await Promise.race([tab.goto(pathToFileURL(file).href).then(() => use(tab)), failed]);
  } finally {
    await browser.close();
  }
}
