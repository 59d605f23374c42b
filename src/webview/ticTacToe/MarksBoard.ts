import { markOfTurn, type Cell } from '../../domain/ticTacToe/position';
import type { TicTacToeView } from '../../protocol/ticTacToe';
import { CellGrid, placeOnCell } from '../page/CellGrid';
import { element, setAttributes, svg } from '../page/dom';
import { run } from '../page/host';
import { drawMark } from './marks';
import { describeValue } from './words';

export class MarksBoard {
  readonly cells = new CellGrid((row, column, isRepeat) => {
    if (!isRepeat) run('ticTacToe.place', { row: row + 1, column: column + 1 });
  });
  private readonly cursor = element('div', { class: 'piece cursor' });
  private readonly winningPath = svg('path');
  private readonly winningLine = svg('svg', { class: 'line' }, this.winningPath);
  private shown = '';

  constructor() {
    this.cells.overlay.append(this.cursor, this.winningLine);
  }

  render(view: TicTacToeView): void {
    // Most keys only move the cursor, and a large board has hundreds of cells.
    const shown = JSON.stringify({ ...view, cursor: undefined });
    if (shown !== this.shown) this.renderCells(view);
    this.shown = shown;
    const [row, column] = [view.cursor.row - 1, view.cursor.column - 1];
    placeOnCell(this.cursor, row, column);
    this.cells.setCurrent(row, column);
  }

  private renderCells(view: TicTacToeView): void {
    const { rows, columns, winLength, moves, hint, losingMove } = view;
    const numbers = (length: number): string[] => Array.from({ length }, (_, at) => String(at + 1));
    const lost = losingMove && moves[losingMove.index];
    this.cells.layOut(numbers(rows), numbers(columns));
    this.cells.forEachCell((cell, row, column) => {
      const isHere = (other: Cell | undefined): boolean =>
        other?.row === row && other.column === column;
      const turn = view.board[row]?.[column] === '.' ? -1 : moves.findIndex(isHere);
      const mark = turn < 0 ? undefined : markOfTurn(turn);
      const value = view.showsOverlay ? view.values?.find(isHere) : undefined;
      const note = value && describeValue(value);
      const roles = {
        winning: view.winningCells.some(isHere) && 'in the winning line',
        last: isHere(moves.at(-1)) && 'last move',
        hinted: isHere(hint) && 'hint',
        lost: isHere(lost) && 'the move that lost',
      };
      const classes = Object.entries(roles).flatMap(([name, applies]) => (applies ? [name] : []));
      const facts = [mark ?? 'empty', note, ...Object.values(roles)].filter(Boolean);
      setAttributes(cell, {
        class: [...classes, mark ? 'taken' : 'free'].join(' '),
        'aria-label': `Row ${row + 1}, column ${column + 1}: ${facts.join(', ')}`,
      });

      const shown = mark ?? note ?? '';
      if ((cell.dataset.shows ?? '') === shown) return;
      cell.dataset.shows = shown;
      if (mark) cell.replaceChildren(drawMark(mark));
      else
        cell.replaceChildren(
          value ? element('span', { class: `value ${value.outcome}` }, shown) : '',
        );
    });
    setAttributes(this.cells.grid, {
      'aria-label': `${rows} by ${columns} board, ${winLength} in a row wins`,
    });
    const isOpen = view.status === 'playing' && view.turn !== view.computer;
    setAttributes(this.cells.root, {
      'data-status': view.status,
      'data-open': isOpen || undefined,
      'data-large': Math.max(rows, columns) > 9 || undefined,
    });
    this.renderWinningLine(view);
  }

  /** Every winning line runs through the last move, so each is drawn out from there. */
  private renderWinningLine({ winningCells, moves, rows, columns }: TicTacToeView): void {
    const centre = ({ row, column }: Cell): string => `${column + 0.5} ${row + 0.5}`;
    const last = moves.at(-1);
    const d = last ? winningCells.map((cell) => `M${centre(last)}L${centre(cell)}`).join('') : '';
    setAttributes(this.winningLine, {
      viewBox: `0 0 ${columns} ${rows}`,
      hidden: d ? undefined : '',
    });
    setAttributes(this.winningPath, { d });
  }
}
