import type * as vscode from 'vscode';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ms, type Row } from './report';

const MOVES = 8;

/** Plays against `best` on 15 by 15, and after each reply watches the idle host for as long. */
export async function measureThinking(workbench: Workbench): Promise<Row[]> {
  const setUp = { rows: 15, columns: 15, winLength: 5, computer: 'O', level: 'best' };
  await workbench.command('sidecade.ticTacToe.open');
  await workbench.game('ticTacToe');
  const [thinking, idle] = [[], []];
  for (let move = 0; move < MOVES; move++) {
    // Short games, since an opponent that sees a forced win does not think for long.
    if (move % 4 === 0)
      await workbench.command('sidecade.ticTacToe.newGame', { ...setUp, seed: move });
    const { board } = (await workbench.command('sidecade.getState')).ticTacToe;
    const row = [8, 7, 10, 6][move % 4];
    const column = board[row - 1].indexOf('.', [7, 8, 8, 5][move % 4]) + 1;
    const reply = await workbench.inHost(longestHold, { cell: { row, column } });
    thinking.push(reply.longest);
    idle.push((await workbench.inHost(longestHold, { rest: reply.duration })).longest);
  }
  const describe = (holds: number[]) => `${ms(Math.max(...holds))}, median ${ms(median(holds))}`;
  return [
    {
      measure: 'Longest hold of the host while `best` thinks',
      sidecade: describe(thinking),
      bare: describe(idle),
      target: 'about 10 ms (12)',
      met: Math.max(...thinking) <= 12,
    },
  ];
}

/** Runs in the host: the longest gap between the ticks of a 1 ms timer, during a move or a rest. */
async function longestHold(
  { commands }: typeof vscode,
  { cell, rest }: { cell?: object; rest?: number },
) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  try {
    if (cell) await commands.executeCommand('sidecade.ticTacToe.place', cell);
    else await new Promise((resume) => setTimeout(resume, rest));
  } finally {
    clearInterval(timer);
  }
  tick();
  return { longest, duration: last - start };
}
