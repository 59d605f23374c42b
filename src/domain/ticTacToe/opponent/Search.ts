import { ChainFinder } from './ChainFinder';
import { guessScore } from './judgement';
import { MoveQueue, NO_CELL } from './MoveQueue';
import { Pace } from './Pace';
import { HOPELESS, winOnMove } from './scores';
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
  private readonly pace = new Pace();
  private readonly table: TranspositionTable;

  constructor(private readonly board: SearchBoard) {
    this.chains = new ChainFinder(board, this.pace);
    this.table = new TranspositionTable(board);
  }

  /**
   * The mover's score after playing `cell`, looking `depth` moves further. A result of `alpha` or
   * less is only an upper bound, and one of `beta` or more only a lower bound.
   */
  *scoreMove(cell: number, depth: number, alpha = -Infinity, beta = Infinity): Thought<number> {
    const { board, pace } = this;
    pace.add(400 + 80 * board.winLength + board.cellCount);
    if (pace.isPauseDue()) yield;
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
    const blocks = winningCells(board, board.waiter);
    if (blocks.length > 1) return -winOnMove(board.moveCount + 2);

    // What is known before any move is tried often settles the matter.
    let lower = canForceWin(board, board.waiter) ? -winOnMove(board.moveCount + 4) : 0;
    let upper = canForceWin(board, board.mover) ? winOnMove(board.moveCount + 3) : 0;
    const known = this.table.recall(board);
    if (known && known.depth >= depth) ({ lower, upper } = known);
    if (lower >= beta || lower === upper) return lower;
    if (upper <= alpha) return upper;

    // A forced block costs no depth, so the search never stops in the middle of an exchange.
    if (blocks.length === 1) return yield* this.scoreMove(blocks[0]!, depth, alpha, beta);
    if (depth <= 0) return (yield* this.chains.find(FOURS_AT_HORIZON))?.score ?? guessScore(board);

    const moves = new MoveQueue(board, known?.bestCell);
    this.pace.add(1000 + 10 * board.cellCount + 4 * board.lineCount);
    let best = lower;
    let bestCell = NO_CELL;
    for (let tried = 0; best < Math.min(beta, upper); tried++) {
      const cell = moves.take();
      if (cell === NO_CELL) break;
      if (tried >= WIDTH && depth !== EXHAUSTIVE && Math.max(alpha, best) >= HOPELESS) {
        // An untried move might hold, so this must not pass for a proven loss.
        best = Math.max(best, HOPELESS);
        break;
      }
      const score = yield* this.scoreMove(cell, depth - 1, Math.max(alpha, best), beta);
      if (score > best) [best, bestCell] = [score, cell];
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    this.table.remember(board, { depth, lower, upper, bestCell });
    return best;
  }
}
