import { setTimeout as sleep } from 'node:timers/promises';
import { discSheet } from '../../test/workbench/probes/discSheet';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ratioOf, type Row } from './report';

const ROUNDS = 3;
const SAVES_PER_ROUND = 4;
/** Long enough for the host to have come to rest, as it has between an artist's saves. */
const BETWEEN_SAVES = 1500;
const LIMIT = 4;

/** Saves a sheet that plays on the stage, and by turns one that plays in the bare page. */
export async function measureSaving(workbench: Workbench): Promise<Row[]> {
  const [bare, sidecade] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await workbench.command('bare.open', 'stage');
    await workbench.command('bare.follow', workbench.writeFile('bare.png', discSheet(8, 8)));
    bare.push(...(await timeSaves(workbench, 'bare')));

    const path = workbench.writeFile('sprite.png', discSheet(8, 8));
    await workbench.command('sidecade.sprite.open');
    await workbench.command('sidecade.sprite.showAnimated');
    await workbench.command('sidecade.sprite.openSheet', { path });
    sidecade.push(...(await timeSaves(workbench, 'sprite')));
  }
  await workbench.command('sidecade.sprite.closeSheet');
  return [
    ratioOf('Saved sheet to new pixels', median(sidecade), median(bare), LIMIT),
    ratioOf('The slowest save', Math.max(...sidecade), Math.max(...bare)),
  ];
}

/** Writes the sheet in new colours and waits for each on the canvas, then closes the panel. */
async function timeSaves(workbench: Workbench, game: string): Promise<number[]> {
  const page = await workbench.webview(`body[data-game="${game}"] .stage`);
  const times = [];
  for (let save = 1; save <= SAVES_PER_ROUND; save++) {
    const red = 20 * save;
    const png = discSheet(8, 8, [red, 160, 90]);
    await page.evaluate((red) => window.stopwatch.timeColour(red), red);
    await sleep(BETWEEN_SAVES);
    const start = Date.now();
    workbench.writeFile(`${game}.png`, png);
    times.push((await page.evaluate(() => window.stopwatch.colourPainted)) - start);
  }
  await workbench.command('workbench.action.closeActiveEditor');
  return times;
}
