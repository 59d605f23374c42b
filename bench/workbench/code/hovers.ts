import { setTimeout as sleep } from 'node:timers/promises';
import type * as vscode from 'vscode';
import { eventually } from '../../../test/workbench/support/eventually';
import type { Workbench } from '../../../test/workbench/support/Workbench';
import { growthOf, median, ratioOf, type Row } from '../report';
import { crowdSheet, sourceWithSprites } from './sources';

const ROUNDS = 10;
const PLACES = 20;
const EDITS = 15;

export async function* measureHovers(workbench: Workbench): AsyncGenerator<Row> {
  workbench.writeFile('crowd.png', crowdSheet());
  const small = await measureFile(workbench, 5000);
  const large = await measureFile(workbench, 50_000);
  yield ratioOf('Warm hover, 5,000 lines with 500 rectangles', small.warm, small.bare, 2);
  yield ratioOf('Warm hover, ten times the file', large.warm, large.bare, 2);
  yield ratioOf('The first hover on a rectangle', small.first, small.bare);
  yield ratioOf('A hover straight after an edit', small.edited, small.bare);
  yield growthOf('The same, ten times the file to the file', large.edited, small.edited, 10);
}

async function measureFile(workbench: Workbench, length: number) {
  await workbench.inHost(async ({ commands }) => {
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });
  const text = sourceWithSprites(length);
  await workbench.openFile(`Crowd${length}.cs`, text);
  const all = text.split('\n').flatMap((line, at) => (line.includes('new Rectangle') ? at : []));
  const lines = Array.from({ length: PLACES }, (_, at) => all[(at * all.length) / PLACES + 1]);
  const hover = (lines: number[], { isBare = false, edits = false } = {}) =>
    workbench.inHost(timeHovers, { lines, isBare, edits });
  await eventually(async () => (await hover([all[0]])).length > 0);
  // The search for problems, which slices the sheet, is no part of a hover.
  await sleep(4000);

  const first = await hover(lines);
  const [warm, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(...(await hover(lines, { isBare: true })));
    warm.push(...(await hover(lines)));
  }
  const edited = await hover(lines.slice(0, EDITS), { edits: true });
  return { first: median(first), warm: median(warm), bare: median(bare), edited: median(edited) };
}

/** Runs in the host, with one provider at a time: from asking the editor for a hover to its answer. */
async function timeHovers(
  { commands, window, Position }: typeof vscode,
  { lines, isBare, edits }: { lines: number[]; isBare: boolean; edits: boolean },
): Promise<number[]> {
  globalThis.codeProbe.setHovers(!isBare);
  await commands.executeCommand('bare.setHovers', isBare);
  const editor = window.activeTextEditor;
  const times = [];
  for (const line of lines) {
    if (edits) {
      await new Promise((resume) => setTimeout(resume, 700));
      await editor.edit((text) => text.insert(new Position(12, 0), ' '));
    }
    const start = performance.now();
    const hovers = await commands.executeCommand<vscode.Hover[]>(
      'vscode.executeHoverProvider',
      editor.document.uri,
      new Position(line, 16),
    );
    times.push(performance.now() - start);
    const answer = hovers.map(({ contents }) => (contents[0] as vscode.MarkdownString).value);
    if (answer.length !== 1 || !answer[0].includes(isBare ? 'Bare' : 'data:image/svg+xml'))
      throw new Error(`Line ${line + 1} has the wrong hover: ${answer.join().slice(0, 200)}`);
  }
  return times;
}
