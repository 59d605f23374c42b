import type { Random } from '../../../../src/domain/Random';
import type { Thought } from '../../../../src/domain/ticTacToe/opponent/opponent';
import type { BoardShape, Cell, Position } from '../../../../src/domain/ticTacToe/position';
import { PlainBoard } from './PlainBoard';

export const never = () => false;

export function finish<T>(thought: Thought<T>): T {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value as T;
  }
}

/** A time limit that passes after so many questions, to keep a test quick and repeatable. */
export function outOfTimeAfter(questions: number) {
  return () => questions-- <= 0;
}

export function empty(rows: number, columns: number, winLength: number): Position {
  return { rows, columns, winLength, moves: [] };
}

export function after(position: Position, ...moves: Cell[]): Position {
  return { ...position, moves: [...position.moves, ...moves] };
}

export const nameOf = ({ row, column }: Cell) => `${row},${column}`;

/** Every allowed board of up to 16 cells. */
export const SOLVABLE_SHAPES = [
  [3, 3],
  [3, 4],
  [4, 3],
  [3, 5],
  [5, 3],
  [4, 4],
].flatMap(([rows, columns]) =>
  [3, 4, 5].filter((k) => k <= Math.max(rows, columns)).map((k) => empty(rows, columns, k)),
);

/** Random moves, none of which wins; fewer than asked if only winning moves are left. */
export function randomPosition(shape: BoardShape, moveCount: number, random: Random): Position {
  const board = new PlainBoard({ ...shape, moves: [] });
  while (board.moves.length < moveCount) {
    const cells = board.freeCells().filter((cell) => !board.wouldWin(cell));
    if (cells.length === 0) break;
    board.play(random.pick(cells));
  }
  return { ...shape, moves: board.moves };
}

/**
 * Reads rows such as `X . O *` into the given corner of a board. The stars come back as `starred`.
 */
export function drawn(shape: BoardShape, picture: string, top = 0, left = 0) {
  const rows = picture.trim().split('\n');
  const [crosses, noughts, starred] = ['X', 'O', '*'].map((sign) =>
    rows.flatMap((text, row) =>
      [...text.replaceAll(' ', '')].flatMap((found, column) =>
        found === sign ? [{ row: top + row, column: left + column }] : [],
      ),
    ),
  );
  if (![0, 1].includes(crosses.length - noughts.length)) throw new Error('X and O take turns.');
  const moves = crosses.flatMap((cross, turn) => [cross, ...noughts.slice(turn, turn + 1)]);
  return { position: { ...shape, moves } as Position, starred };
}

/** The eight ways to turn and mirror a square board. */
export function symmetries(side: number): ((cell: Cell) => Cell)[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (cell) => {
    const row = bits & 1 ? side - 1 - cell.row : cell.row;
    const column = bits & 2 ? side - 1 - cell.column : cell.column;
    return bits & 4 ? { row: column, column: row } : { row, column };
  });
}
