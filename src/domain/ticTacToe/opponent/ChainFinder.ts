import { NO_CELL } from './MoveQueue';
import type { WorkCounter } from './WorkCounter';
import { winOnMove } from './scores';
import type { SearchBoard } from './SearchBoard';
import type { Thought } from './thought';
import { fourMoves, winningCells } from './threats';
import { TranspositionTable } from './TranspositionTable';

export interface Chain {
  readonly firstCell: number;
  readonly score: number;
}

/**
 * Looks for a chain of fours that ends in a fork. Every reply is forced, so a chain is a proof, and
 * cheap to follow far beyond the depth of the main search.
 */
export class ChainFinder {
  private readonly deadEnds: TranspositionTable;

  constructor(
    private readonly board: SearchBoard,
    private readonly workCounter: WorkCounter,
  ) {
    this.deadEnds = new TranspositionTable(board);
  }

  /** A win for the mover in at most so many fours, the fork included. The mover has no four yet. */
  *find(maxFours: number): Thought<Chain | undefined> {
    const { board, workCounter } = this;
    if (!board.mover.hasLineNeeding(2)) return undefined;
    if ((this.deadEnds.get(board)?.depth ?? 0) >= maxFours) return undefined;

    const allFours = fourMoves(board, board.mover);
    workCounter.add(600 + 150 * allFours.size + board.lineCount);
    if (workCounter.isPauseDue()) yield;

    // A block may make a four of its own. Then the chain goes on only if its next move blocks that.
    const counters = winningCells(board, board.waiting);
    const fours = [...allFours].filter(([cell]) => counters.every((counter) => counter === cell));
    const fork = fours.find(([, threats]) => threats.length > 1);
    if (fork) return { firstCell: fork[0], score: winOnMove(board.moveCount + 3) };

    for (const [cell, threats] of maxFours > 1 ? fours : []) {
      workCounter.add(160 * board.winLength);
      board.play(cell);
      board.play(threats[0]!);
      const rest = yield* this.find(maxFours - 1);
      board.undo();
      board.undo();
      if (rest) return { firstCell: cell, score: rest.score };
    }
    const deadEnd = { depth: maxFours, lower: -Infinity, upper: Infinity, bestCell: NO_CELL };
    this.deadEnds.set(board, deadEnd);
    return undefined;
  }
}
