import type * as vscode from 'vscode';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ms, type Row } from './report';

const MOVES = 8;

interface Hold {
  gap: number;
  /** The gap, less the time for which the system gave the host's core to other programs. */
  held: number;
  duration: number;
}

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
    thinking.push(reply);
    idle.push(await workbench.inHost(longestHold, { rest: reply.duration }));
  }
  const worst = (holds: Hold[], kind: keyof Hold) => Math.max(...holds.map((hold) => hold[kind]));
  const row = (measure: string, kind: keyof Hold) => {
    const describe = (holds: Hold[]) =>
      `${ms(worst(holds, kind))}, median ${ms(median(holds.map((hold) => hold[kind])))}`;
    return { measure, sidecade: describe(thinking), bare: describe(idle) };
  };
  return [
    {
      ...row('Longest hold of the host while `best` thinks', 'held'),
      target: 'about 10 ms (12)',
      met: worst(thinking, 'held') <= 12,
    },
    row('The same with the time spent waiting for a core', 'gap'),
  ];
}

/** Runs in the host: the longest gap between the ticks of a 1 ms timer, during a move or a rest. */
async function longestHold(
  { commands }: typeof vscode,
  { cell, rest }: { cell?: object; rest?: number },
): Promise<Hold> {
  const files = process.getBuiltinModule('node:fs');
  const statistics = '/proc/thread-self/schedstat';
  const hasStatistics = files.existsSync(statistics);
  const clocks = () => ({
    time: performance.now(),
    waited: hasStatistics ? Number(files.readFileSync(statistics, 'utf8').split(' ')[1]) / 1e6 : 0,
  });
  const start = clocks();
  let [last, gap, held] = [start, 0, 0];
  const tick = () => {
    const now = clocks();
    gap = Math.max(gap, now.time - last.time);
    held = Math.max(held, now.time - last.time - (now.waited - last.waited));
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    if (cell) await commands.executeCommand('sidecade.ticTacToe.place', cell);
    else await new Promise((resume) => setTimeout(resume, rest));
  } finally {
    clearInterval(timer);
  }
  tick();
  return { gap, held, duration: last.time - start.time };
}
