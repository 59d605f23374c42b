import { setTimeout as sleep } from 'node:timers/promises';
import { discSheet } from '../../test/workbench/probes/discSheet';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ms, type Row } from './report';

const SAVES = 7;

/** Writes a 512 by 512 sheet in a new colour, and waits for that colour on the stage. */
export async function measureSaving(workbench: Workbench): Promise<Row[]> {
  const path = workbench.writeFile('discs.png', discSheet(8, 8));
  await workbench.command('sidecade.sprite.showAnimated');
  await workbench.command('sidecade.sprite.openSheet', { path });
  const page = await workbench.game('sprite');
  const times = [];
  for (let save = 1; save <= SAVES; save++) {
    const red = 20 * save;
    const png = discSheet(8, 8, [red, 160, 90]);
    await sleep(700);
    const seen = page.waitForFunction((wanted) => {
      const canvas = document.querySelector<HTMLCanvasElement>('.stage canvas');
      const centre = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      return centre.data[0] === wanted && Date.now();
    }, red);
    const start = Date.now();
    workbench.writeFile('discs.png', png);
    times.push(Number(await (await seen).jsonValue()) - start);
  }
  await workbench.command('sidecade.sprite.closeSheet');
  return [
    {
      measure: 'Saved sheet to new pixels',
      sidecade: `${ms(Math.max(...times))}, median ${ms(median(times))}`,
      target: '500 ms',
      met: Math.max(...times) <= 500,
    },
  ];
}
