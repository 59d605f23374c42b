import type { Workbench } from '../../test/workbench/support/Workbench';
import { longestHold, type Hold } from './longestHold';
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
    const reply = await workbench.inHost(longestHold, {
      command: 'sidecade.ticTacToe.place',
      argument: { row, column },
    });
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
