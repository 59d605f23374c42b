import type { Workbench } from '../../test/workbench/support/Workbench';
import { longestHold, type Hold } from './longestHold';
import { median, ratioOf, type Row } from './report';

const MOVES = 16;
const LIMIT = 5;

/** Plays against `best` on 15 by 15. After each reply the bare host takes a move, and is watched for as long. */
export async function measureThinking(workbench: Workbench): Promise<Row[]> {
  const setUp = { rows: 15, columns: 15, winLength: 5, computer: 'O', level: 'best' };
  await workbench.command('bare.open');
  await workbench.command('sidecade.ticTacToe.open');
  await workbench.game('ticTacToe');
  const [thinking, bare]: Hold[][] = [[], []];
  for (let move = 0; move < MOVES; move++) {
    // Short games, since an opponent that sees a forced win does not think for long.
    if (move % 4 === 0)
      await workbench.command('sidecade.ticTacToe.newGame', { ...setUp, seed: move });
    const { board } = (await workbench.command('sidecade.getState')).ticTacToe;
    const row = [8, 7, 10, 6][move % 4];
    const argument = { row, column: board[row - 1].indexOf('.', [7, 8, 8, 5][move % 4]) + 1 };
    const reply = await workbench.inHost(longestHold, {
      command: 'sidecade.ticTacToe.place',
      argument,
    });
    thinking.push(reply);
    bare.push(
      await workbench.inHost(longestHold, {
        command: 'bare.move',
        argument,
        atLeast: reply.duration,
      }),
    );
  }
  const [held, bareHeld] = [thinking, bare].map((holds) => holds.map(({ held }) => held));
  return [
    ratioOf('Longest hold of the host while `best` thinks', median(held), median(bareHeld), LIMIT),
    ratioOf('The same in the worst reply', Math.max(...held), Math.max(...bareHeld)),
  ];
}
