// What puzzles promise, checked by playing the real Game and with none of the generator's code.
import { Game } from '../../../../src/domain/dots/Game';
import type { Layout } from '../../../../src/domain/dots/layout';
import type { Puzzle } from '../../../../src/domain/dots/puzzles/puzzle';
import { STEPS, type Point, type Step } from '../../../../src/domain/geometry';

export interface Position extends Point {
  /** A bit for each dot collected. */
  readonly collected: number;
  readonly moves: number;
}

const ALL_DOTS = 0b111;

/** The median par rises from each to the next. */
export const BANDS = [[7, 30], [31, 50], [51, 75], [76, 100], [101, 150], [151, 200], [201, 250], [251, 300]]; // prettier-ignore

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Every position that play can reach, nearest first. */
export function explore(layout: Layout, from: Point, collected = 0): Position[] {
  const positions = [{ x: from.x, y: from.y, collected, moves: 0 }];
  const keyOf = (position: Position) => (position.y * 100 + position.x) * 8 + position.collected;
  const seen = new Set(positions.map(keyOf));
  for (const position of positions) {
    for (const { dx, dy } of Object.values(STEPS)) {
      const game = new Game(position.x, position.y, layout);
      if (!game.move(dx, dy)) continue;
      const taken = game.getDots().findIndex((dot) => !dot.doesExist());
      const next = {
        x: game.getPlayer().getX(),
        y: game.getPlayer().getY(),
        collected: position.collected | (taken < 0 ? 0 : 1 << taken),
        moves: position.moves + 1,
      };
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      positions.push(next);
    }
  }
  return positions;
}

export function fewestMoves(layout: Layout, from: Point, collected = 0): number {
  return explore(layout, from, collected).find((p) => p.collected === ALL_DOTS)?.moves ?? Infinity;
}

/** The total for each tie for nearest dot, going greedily for `greedyDots` dots, then perfectly. */
export function greedyTotals(
  layout: Layout,
  from: Point,
  greedyDots: number,
  collected = 0,
): number[] {
  if (greedyDots === 0) return [fewestMoves(layout, from, collected)];
  const arrivals = explore(layout, from, collected).filter((p) => p.collected !== collected);
  if (arrivals.length === 0) return [Infinity];
  return arrivals
    .filter((p) => p.moves === arrivals[0]!.moves)
    .flatMap((p) => greedyTotals(layout, p, greedyDots - 1, p.collected).map((n) => n + p.moves));
}

/** The extra moves that it costs to take a nearest dot first, however well one plays afterwards. */
export function greedPenalty(puzzle: Puzzle): number {
  return Math.min(...greedyTotals(puzzle, puzzle.start, 1)) - puzzle.par;
}

export function canBeLost(puzzle: Puzzle): boolean {
  // Collecting a dot never closes a route, so try each cell once, with the fewest dots it allows.
  const tried: Position[] = [];
  return explore(puzzle, puzzle.start).some((p) => {
    const covers = (q: Position) => q.x === p.x && q.y === p.y && !(q.collected & ~p.collected);
    if (tried.some(covers)) return false;
    tried.push(p);
    return fewestMoves(puzzle, p, p.collected) === Infinity;
  });
}

/** Plays the steps, and gives the cells that each one travelled. */
export function play(puzzle: Puzzle, steps: readonly Step[]) {
  const game = new Game(puzzle.start.x, puzzle.start.y, puzzle);
  const player = game.getPlayer();
  const lengths = steps.map(({ dx, dy }) => {
    const before = player.getX() + player.getY();
    game.move(dx, dy);
    return Math.abs(player.getX() + player.getY() - before);
  });
  return { won: game.isWon(), lengths };
}

export function brokenPromises(puzzle: Puzzle, solution: readonly Step[]): string[] {
  const { number, terrain, start, dots, par } = puzzle;
  const width = terrain[0]!.length;
  const { won, lengths } = play(puzzle, solution);
  const stops = new Set(explore(puzzle, start).map(({ x, y }) => y * width + x));
  const promises: Record<string, boolean> = {
    'the board is a rectangle': terrain.every((row) => row.length === width),
    'the board is wall, floor and ice': /^[#.~]+$/.test(terrain.join('')),
    'the board is at most 11 by 9': width <= 11 && terrain.length <= 9,
    'the start is on floor': terrain[start.y]?.[start.x] === '.',
    'start and dots are apart': new Set([start, ...dots].map(({ x, y }) => `${x},${y}`)).size === 4,
    'all floor can be reached': [...terrain.join('')].every((c, i) => c !== '.' || stops.has(i)),
    'par is exact': fewestMoves(puzzle, start) === par,
    'the solution wins at par': won && solution.length === par,
  };
  if (!puzzle.lesson) {
    const thawed = { dots, terrain: terrain.map((row) => row.replaceAll('~', '.')) };
    promises['the ice changes par'] = fewestMoves(thawed, start) !== par;
    const walkable = explore(thawed, start, ALL_DOTS).length;
    promises['no ice is sealed off'] = walkable === terrain.join('').replaceAll('#', '').length;
    promises['most moves slide'] = lengths.filter((cells) => cells > 1).length > par / 2;
    promises['no walk is over three steps'] = !`,${lengths.join()},`.includes(',1,1,1,1,');
  }
  if (number >= 30) {
    const totals = [1, 3].flatMap((greedyDots) => greedyTotals(puzzle, start, greedyDots));
    promises['par is 15 or more'] = par >= 15;
    promises['the nearest dot first costs two extra'] = totals.every((n) => n >= par + 2);
    promises['greed still wins'] = totals.every(Number.isFinite);
  }
  return Object.keys(promises).filter((promise) => !promises[promise]);
}
