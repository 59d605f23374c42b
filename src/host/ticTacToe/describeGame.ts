import { resultsAgainst, type Records } from '../../domain/records';
import { isSolvable } from '../../domain/ticTacToe/opponent/opponent';
import type { Cell } from '../../domain/ticTacToe/position';
import type { Advice, TicTacToeState, TicTacToeView } from '../../protocol/ticTacToe';
import type { GameInPlay } from './GameInPlay';
import type { GameKeeper } from './GameKeeper';

export function countedFromOne({ row, column }: Cell): Cell {
  return { row: row + 1, column: column + 1 };
}

export function stateOf({ series, cursor }: GameInPlay): TicTacToeState {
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

export function viewOf(games: GameKeeper, advice: Advice, records: Records): TicTacToeView {
  const [current, lastLeft] = [games.getCurrent(), games.getLastLeft()];
  const match = current.series.getMatch();
  const position = match.getPosition();
  return {
    ...stateOf(current),
    ...advice,
    moves: position.moves,
    winningCells: match.getBoard().winningCells(),
    givenNames: games.getNames(),
    showsOverlay: isSolvable(position) ? games.showsOverlay : undefined,
    record: match.options.computer && {
      onBoard: resultsAgainst(records, match.level, position),
      older: resultsAgainst(records, match.level),
    },
    lastLeft: lastLeft && summaryOf(lastLeft),
  };
}

function summaryOf({ series }: GameInPlay): TicTacToeView['lastLeft'] {
  const { moves, ...shape } = series.getMatch().getPosition();
  return { ...shape, moves: moves.length, score: series.getScore() };
}
