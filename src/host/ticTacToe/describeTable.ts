import type { Records } from '../../domain/records';
import { isSolvable } from '../../domain/ticTacToe/opponent/opponent';
import type { Cell } from '../../domain/ticTacToe/position';
import type { Advice, TicTacToeState, TicTacToeView } from '../../protocol';
import type { Table } from './table';

export function countedFromOne({ row, column }: Cell): Cell {
  return { row: row + 1, column: column + 1 };
}

export function stateOf({ series, cursor }: Table): TicTacToeState {
  const match = series.getMatch();
  const { rows, columns, winLength } = match.getPosition();
  const { computer } = match.options;
  const winner = match.getWinner();
  const cells = match.getBoard().getCells();
  return {
    board: cells.map((row) => row.map((mark) => mark?.getName() ?? '.').join('')),
    turn: match.getTurn(),
    status: match.getStatus(),
    ...(winner && { winner }),
    rows,
    columns,
    winLength,
    players: { X: match.nameOf('X'), O: match.nameOf('O') },
    score: { ...series.getScore() },
    cursor: countedFromOne(cursor),
    ...(computer && { computer, level: match.level }),
  };
}

export function viewOf(table: Table, advice: Advice, records: Records): TicTacToeView {
  const match = table.series.getMatch();
  const position = match.getPosition();
  const { playerX, playerO, computer } = match.options;
  return {
    ...stateOf(table),
    ...advice,
    moves: position.moves,
    winningCells: match.getBoard().winningCells(),
    givenNames: { X: playerX, O: playerO },
    showsOverlay: isSolvable(position) ? table.showsOverlay : undefined,
    record: computer && records.results[match.level],
  };
}
