import type * as vscode from 'vscode';
import { discSheet } from '../../test/workbench/probes/discSheet';
import { closeEverything } from '../../test/workbench/support/closeEverything';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { longestHold } from './longestHold';
import { growthOf, median, ratioOf, type Row } from './report';

const READS = 3;
/** About 60 ms, since the bare host is mostly held for no longer than the timer's own 2 ms. */
const READING_LIMIT = 30;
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

/** Reads large sheets while watching the host. After each, the bare host reads the same file. */
export async function measureReading(workbench: Workbench): Promise<Row[]> {
  const path = workbench.writeFile('small.png', discSheet(2, 2));
  await workbench.command('sidecade.sheet.read', { path });
  const [medium, large] = [discSheet(64, 64), discSheet(100, 100)];
  const rows: Row[] = [];
  for (const [what, png, hasAtlas] of [
    ['4,096 frames', medium, false],
    ['10,000 frames', large, false],
    ['10,000 frames with an atlas', large, true],
  ] as const) {
    const [held, bare] = [[], []];
    for (let read = 0; read < READS; read++) {
      // A new file each time, since Sidecade keeps what it has read.
      const name = `reading/${rows.length}-${read}/discs`;
      const image = workbench.writeFile(`${name}.png`, png);
      const path = hasAtlas ? workbench.writeFile(`${name}.json`, atlasOf(100)) : image;
      const hold = await workbench.inHost(longestHold, {
        command: 'sidecade.sheet.read',
        argument: { path },
      });
      held.push(hold.held);
      const call = { command: 'bare.read', argument: image, atLeast: hold.duration };
      bare.push((await workbench.inHost(longestHold, call)).held);
    }
    // The least, since the bare host may be held while Sidecade's garbage is collected.
    const measure = `Longest hold of the host while reading ${what}`;
    rows.push(ratioOf(measure, median(held), Math.min(...bare), READING_LIMIT));
  }
  return rows;
}

/** Compares edits on a large sheet and a small one. */
export async function measureEditing(workbench: Workbench): Promise<Row[]> {
  const write = (side: number) => workbench.writeFile(`${side}.png`, discSheet(side, side));
  const [few, many] = [
    await timeEdits(workbench, write(10)),
    await timeEdits(workbench, write(100)),
  ];
  await workbench.command('sidecade.sprite.closeSheet');
  return Object.keys(EDITS).map((edit, at) =>
    growthOf(`10,000 frames to 100: ${edit}`, many[at], few[at], 2),
  );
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
  await workbench.inHost(closeEverything);
  return medians;
}

function atlasOf(side: number): string {
  const frames = Array.from({ length: side * side }, (_, at) => ({
    filename: `disc${Math.floor(at / side)}_${at % side}.png`,
    frame: { x: 64 * (at % side), y: 64 * Math.floor(at / side), w: 64, h: 64 },
  }));
  return JSON.stringify({ frames, meta: { image: 'discs.png' } }, undefined, 2);
}
