import { ChainFinder } from './ChainFinder';
import { guessScore } from './heuristics';
import { MoveQueue, NO_CELL } from './MoveQueue';
import { WorkCounter } from './WorkCounter';
import { WORST_GUESS, winOnMove } from './scores';
import type { SearchBoard } from './SearchBoard';
import type { Thought } from './thought';
import { canForceWin, winningCells } from './threats';
import { TranspositionTable } from './TranspositionTable';

/** As a depth: every move to the end of the game, so that the score is exact. */
export const EXHAUSTIVE = Infinity;

/** How many moves a search of limited depth tries in a position, unless all of them lose. */
const WIDTH = 10;
/** How long a chain of fours is looked for where the search stops. */
const FOURS_AT_HORIZON = 8;

/** Negamax with alpha-beta pruning and a transposition table. */
export class Search {
  readonly chains: ChainFinder;
  private readonly workCounter = new WorkCounter();
  private readonly table: TranspositionTable;

  constructor(private readonly board: SearchBoard) {
    this.chains = new ChainFinder(board, this.workCounter);
    this.table = new TranspositionTable(board);
  }

  /**
   * The mover's score after playing `cell`, looking `depth` moves further. A result of `alpha` or
   * less is only an upper bound, and one of `beta` or more only a lower bound.
   */
  *scoreMove(cell: number, depth: number, alpha = -Infinity, beta = Infinity): Thought<number> {
    const { board, workCounter } = this;
    workCounter.add(400 + 80 * board.winLength + board.cellCount);
    if (workCounter.isPauseDue()) yield;
    board.play(cell);
    const score = board.isWon()
      ? winOnMove(board.moveCount)
      : -(yield* this.scorePosition(depth, -beta, -alpha));
    board.undo();
    return score;
  }

  private *scorePosition(depth: number, alpha: number, beta: number): Thought<number> {
    const { board } = this;
    if (board.mover.hasLineNeeding(1)) return winOnMove(board.moveCount + 1);
    const blocks = winningCells(board, board.waiting);
    if (blocks.length > 1) return -winOnMove(board.moveCount + 2);

    // Bounds on the score that are known without trying a move often end the search here.
    let lower = canForceWin(board, board.waiting) ? -winOnMove(board.moveCount + 4) : 0;
    let upper = canForceWin(board, board.mover) ? winOnMove(board.moveCount + 3) : 0;
    const known = this.table.get(board);
    if (known && known.depth >= depth) ({ lower, upper } = known);
    if (lower >= beta || lower === upper) return lower;
    if (upper <= alpha) return upper;

    // A forced block costs no depth, so the search never stops in the middle of an exchange.
    if (blocks.length === 1) return yield* this.scoreMove(blocks[0]!, depth, alpha, beta);
    if (depth <= 0) return (yield* this.chains.find(FOURS_AT_HORIZON))?.score ?? guessScore(board);

    const moves = new MoveQueue(board, known?.bestCell);
    this.workCounter.add(1000 + 10 * board.cellCount + 4 * board.lineCount);
    let best = lower;
    let bestCell = NO_CELL;
    for (let tried = 0; best < Math.min(beta, upper); tried++) {
      const cell = moves.take();
      if (cell === NO_CELL) break;
      if (tried >= WIDTH && depth !== EXHAUSTIVE && Math.max(alpha, best) >= WORST_GUESS) {
        // An untried move might avoid the loss, so the score must not count as a proven loss.
        best = Math.max(best, WORST_GUESS);
        break;
      }
      const score = yield* this.scoreMove(cell, depth - 1, Math.max(alpha, best), beta);
      if (score > best) [best, bestCell] = [score, cell];
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    this.table.set(board, { depth, lower, upper, bestCell });
    return best;
  }
}
