import type { Match } from './Match';

/**
 * A board with one line of text to a row and the last mark in brackets. The columns are numbered
 * below as well, since a short terminal shows only the end.
 */
export function drawCompactly(match: Match): string {
  const last = match.getPosition().moves.at(-1);
  const cells = match.getBoard().getCells();
  const numbers = cells[0]!.map((_, column) => `${String(column + 1).padStart(2)} `);
  const rows = cells.map((marks, row) => {
    const drawn = marks.map((mark, column) => {
      const name = mark?.getName() ?? '.';
      return row === last?.row && column === last.column ? `[${name}]` : ` ${name} `;
    });
    return `${String(row + 1).padStart(2)} ${drawn.join('')}`;
  });
  const heading = `   ${numbers.join('')}`;
  return [heading, ...rows, heading].map((line) => line.trimEnd()).join('\n');
}
