// The words come from five in a row, and hold for any length. A four is a line that lacks one
// mark, so it must be blocked at once. A fork is a move that leaves two cells to block.
import type { SearchBoard } from './SearchBoard';
import type { PlayerLines } from './PlayerLines';

/** The cells that would complete a line of this player's. */
export function winningCells(board: SearchBoard, player: PlayerLines): number[] {
  const cells: number[] = [];
  for (const line of player.linesNeeding(1)) {
    const gap = line.find((cell) => board.isFree(cell))!;
    if (!cells.includes(gap)) cells.push(gap);
  }
  return cells;
}

/** Each move that makes a four for this player, with the cells that it then threatens. */
export function fourMoves(board: SearchBoard, player: PlayerLines): Map<number, number[]> {
  const moves = new Map<number, number[]>();
  for (const line of player.linesNeeding(2)) {
    const first = line.find((cell) => board.isFree(cell))!;
    const second = line.findLast((cell) => board.isFree(cell))!;
    addThreat(moves, first, second);
    addThreat(moves, second, first);
  }
  return moves;
}

function addThreat(moves: Map<number, number[]>, move: number, threat: number): void {
  const threats = moves.get(move);
  if (!threats) moves.set(move, [threat]);
  else if (!threats.includes(threat)) threats.push(threat);
}

/**
 * When the waiting player is about to fork, as with an open three: the only moves that do not lose
 * to it. They spoil every fork, or gain time with a four. Undefined when no fork looms.
 */
export function answersToFork(board: SearchBoard): number[] | undefined {
  let spoilers: number[] | undefined;
  for (const [move, threats] of fourMoves(board, board.waiting)) {
    if (threats.length < 2) continue;
    const cells = threats.length === 2 ? [move, ...threats] : [move];
    spoilers = spoilers?.filter((cell) => cells.includes(cell)) ?? cells;
  }
  return spoilers && [...new Set([...spoilers, ...fourMoves(board, board.mover).keys()])];
}

/**
 * The Erdős–Selfridge theorem: give each open line the weight 1/2 to the power of its need. While
 * the sum is below 1 on the blocker's turn, blocking the heaviest cell each time stops every line.
 * A move can at most double the sum.
 */
export function canForceWin(board: SearchBoard, player: PlayerLines): boolean {
  return player.weigh(2) * (player === board.mover ? 2 : 1) >= 1 << board.winLength;
}
