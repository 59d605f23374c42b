import { LINE_DIRECTIONS, type BoardShape } from '../position';
import type { Thought } from './thought';

/** Every run of `winLength` cells. Cells are numbered row by row, from 0. */
export interface Lines {
  readonly cellsOfLine: readonly (readonly number[])[];
  readonly linesOfCell: readonly (readonly number[])[];
}

export function* layOutLines({ rows, columns, winLength }: BoardShape): Thought<Lines> {
  const cellsOfLine: number[][] = [];
  const linesOfCell = Array.from({ length: rows * columns }, (): number[] => []);
  for (const [down, across] of LINE_DIRECTIONS) {
    for (let row = 0; row + down * (winLength - 1) < rows; row++) {
      yield;
      for (let column = 0; column < columns; column++) {
        const lastColumn = column + across * (winLength - 1);
        if (lastColumn < 0 || lastColumn >= columns) continue;
        const cells: number[] = [];
        for (let step = 0; step < winLength; step++) {
          const cell = (row + step * down) * columns + column + step * across;
          cells.push(cell);
          linesOfCell[cell]!.push(cellsOfLine.length);
        }
        cellsOfLine.push(cells);
      }
    }
  }
  return { cellsOfLine, linesOfCell };
}
