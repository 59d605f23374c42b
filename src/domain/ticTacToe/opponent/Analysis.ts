import type { Random } from '../../Random';
import { rateCells, rankCells } from './heuristics';
import { isLoss, isWin, outcomeOfExact, type Outcome } from './scores';
import { EXHAUSTIVE, Search } from './Search';
import type { SearchBoard } from './SearchBoard';
import { within, type Thought } from './thought';
import { answersToFork, canForceWin, fourMoves, winningCells } from './threats';

/** How many pauses each stage may take. See `WorkCounter`. */
const PAUSES = { solve: 6000, chain: 2000, deepen: 18_000 };
/** With more cells than this still on open lines, solving is not worth a try. */
const MOST_CELLS_TO_SOLVE = 25;
const LONGEST_CHAIN = 20;
const DEEPEST = 12;
/** How many moves that are not known to lose are compared. */
const WIDTH = 16;

/** The search for one move. It holds the best answer so far, so any stage can be cut short. */
export class Analysis {
  cell: number;
  outcome: Outcome = 'unknown';
  private candidates: number[];
  private readonly search: Search;

  /** `randomness` shuffles the order of the candidates, which decides between equal moves. */
  constructor(
    private readonly board: SearchBoard,
    random: Random,
    randomness: number,
  ) {
    this.search = new Search(board);
    this.candidates = rankCells(board, sensibleMoves(board), random, randomness);
    this.cell = this.candidates[0]!;
    if (board.mover.hasLineNeeding(1)) this.outcome = 'win';
  }

  /** Only one move is worth playing, whatever comes of it. */
  isForced(): boolean {
    return this.candidates.length === 1;
  }

  /** Follows every line of play to the end. */
  *solve(): Thought<void> {
    let [best, bestCell] = [-Infinity, this.cell];
    for (const cell of this.candidates) {
      const score = yield* this.search.scoreMove(cell, EXHAUSTIVE, best);
      if (score > best) [best, bestCell] = [score, cell];
    }
    this.cell = bestCell;
    this.outcome = outcomeOfExact(best);
  }

  /** Does what it can with a fixed effort, and stops as soon as the outcome is proven. */
  *explore(isOutOfTime: () => boolean): Thought<void> {
    const { board } = this;
    const { moveCount } = board;
    const stages: [number, Thought<void>][] = [
      [isWorthSolving(board) ? PAUSES.solve : 0, this.solve()],
      [PAUSES.chain, this.findChain()],
      [PAUSES.deepen, this.deepen()],
    ];
    for (const [pauses, stage] of stages) {
      if (this.outcome !== 'unknown') return;
      yield;
      yield* within(pauses, isOutOfTime, stage);
      board.rewind(moveCount);
    }
  }

  /** Shorter chains are tried first, so the win is not drawn out. */
  private *findChain(): Thought<void> {
    for (let fours = 1; fours <= LONGEST_CHAIN; fours++) {
      const chain = yield* this.search.chains.find(fours);
      if (!chain) continue;
      this.cell = chain.firstCell;
      this.outcome = 'win';
      return;
    }
  }

  private *deepen(): Thought<void> {
    for (let depth = 0; depth <= DEEPEST && this.outcome === 'unknown'; depth++) {
      yield* this.compareCandidates(depth);
    }
  }

  /** Moves the best candidate to the front, and drops those that are proven to lose. */
  private *compareCandidates(depth: number): Thought<void> {
    const fours = fourMoves(this.board, this.board.mover);
    const lost = new Set<number>();
    let [best, bestCell] = [-Infinity, this.cell];
    for (const [index, cell] of this.candidates.entries()) {
      if (index - lost.size >= WIDTH || isWin(best)) break;
      // If the search is stopped here, an untried move is better than a losing one.
      if (isLoss(best)) this.cell = cell;
      // A four forces its reply, so it is searched one move deeper, or it could hide a later loss.
      const score = yield* this.search.scoreMove(cell, fours.has(cell) ? depth + 1 : depth, best);
      if (isLoss(score)) lost.add(cell);
      if (score > best) [best, bestCell] = [score, cell];
      this.cell = bestCell;
    }
    if (isWin(best) || isLoss(best)) this.outcome = outcomeOfExact(best);
    const others = this.candidates.filter((cell) => cell !== bestCell && !lost.has(cell));
    this.candidates = [bestCell, ...others];
  }
}

/** Leaves out only moves that are certainly no better than one left in. */
function sensibleMoves(board: SearchBoard): number[] {
  const urgent = [...winningCells(board, board.mover), ...winningCells(board, board.waiting)];
  if (urgent.length > 0) return urgent.slice(0, 1);
  const answers = answersToFork(board);
  return answers?.length ? answers : board.freeCells();
}

function isWorthSolving(board: SearchBoard): boolean {
  if (!canForceWin(board, board.mover) && !canForceWin(board, board.waiting)) return true;
  return rateCells(board).filter((rating) => rating > 0).length <= MOST_CELLS_TO_SOLVE;
}
