import type * as vscode from 'vscode';
import { discSheet } from '../../test/workbench/probes/discSheet';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { longestHold } from './longestHold';
import { median, ms, type Row } from './report';

const ROUNDS = 15;
const EDITS = {
  'adjusting a frame': (round: number) => ['adjustFrame', { frame: round, height: 63 }],
  'removing a frame': () => ['removeFrames', { frames: [ROUNDS + 5] }],
  'defining an animation': (round: number) => [
    'defineAnimation',
    { name: 'run', frames: [round, 50] },
  ],
};

/** Runs in the host. */
async function timeOf({ commands }: typeof vscode, [name, argument]: unknown[]): Promise<number> {
  const start = performance.now();
  await commands.executeCommand(`sidecade.sheet.${name}`, argument);
  return performance.now() - start;
}

/** Reads large sheets while watching the host, and compares edits on a large and a small one. */
export async function measureLargeSheets(workbench: Workbench): Promise<Row[]> {
  const write = (side: number) => workbench.writeFile(`${side}.png`, discSheet(side, side));
  const [small, large] = [write(10), write(100)];
  const packed = workbench.writeFile('packed.json', atlasOf(workbench, 100));
  await workbench.command('sidecade.sheet.read', { path: small });
  const rows: Row[] = [];
  for (const [what, argument] of [
    ['4096×4096 pixels, 4,096 frames', { path: write(64) }],
    ['6400×6400 pixels, 10,000 frames', { path: large }],
    ['the same with an atlas', { path: packed }],
  ] as const) {
    const { duration, held } = await workbench.inHost(longestHold, {
      command: 'sidecade.sheet.read',
      argument,
    });
    const sidecade = `${ms(held)}, in ${ms(duration)}`;
    rows.push({
      measure: `Longest hold while reading ${what}`,
      sidecade,
      target: 'about 50 ms (60)',
      met: held <= 60,
    });
  }

  const [few, many] = [await timeEdits(workbench, small), await timeEdits(workbench, large)];
  Object.keys(EDITS).forEach((edit, at) => {
    const ratio = many[at] / few[at];
    const sidecade = `${ms(many[at])} to ${ms(few[at])}, ${ratio.toFixed(2)}×`;
    rows.push({
      measure: `10,000 frames to 100: ${edit}`,
      sidecade,
      target: '2×',
      met: ratio <= 2,
    });
  });
  await workbench.command('sidecade.sprite.closeSheet');
  return rows;
}

/** With the sheet in its editor and on the stage. */
async function timeEdits(workbench: Workbench, path: string): Promise<number[]> {
  await workbench.command('sidecade.sheet.open', { path });
  await workbench.command('sidecade.sprite.showStill');
  await workbench.command('sidecade.sprite.openSheet', { path });
  await workbench.webview('[data-game="sheetEditor"] .editor');
  await workbench.page.waitForTimeout(3000);
  const medians = [];
  for (const edit of Object.values(EDITS)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [name, fields] = edit(round) as [string, object];
      times.push(await workbench.inHost(timeOf, [name, { path, ...fields }]));
      await workbench.page.waitForTimeout(200);
    }
    medians.push(median(times));
  }
  await workbench.reset();
  return medians;
}

function atlasOf(workbench: Workbench, side: number): string {
  workbench.writeFile('packed.png', discSheet(side, side, [40, 60, 200]));
  const frames = Array.from({ length: side * side }, (_, at) => ({
    filename: `disc${Math.floor(at / side)}_${at % side}.png`,
    frame: { x: 64 * (at % side), y: 64 * Math.floor(at / side), w: 64, h: 64 },
  }));
  return JSON.stringify({ frames, meta: { image: 'packed.png' } }, undefined, 2);
}
