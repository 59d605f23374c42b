import { Random } from '../../Random';
import { FLOOR, ICE } from '../layout';
import { difficultyOf, FIRST_FULL_STRENGTH, type Difficulty } from './difficulty';
import { Landscape } from './Landscape';
import { LESSON_COUNT, makeLesson } from './lessons';
import { placeDots } from './placeDots';
import { PLANS } from './plans';
import { playsWell } from './playsWell';
import { isFromOneTo, MAX_PUZZLE, type Puzzle } from './puzzle';
import { Routes } from './Routes';

// Chosen so that none of the first thousand puzzles repeats another, even turned or mirrored.
const FIRST_SEED = 1_100_000_000;
const LANDSCAPES = 100;
const DECORATIONS_PER_LANDSCAPE = 6;
const MOST_UNUSED_ICE = 6;

/** Puzzle N must never change, and it depends on every constant in this folder. */
export function makePuzzle(number: number): Puzzle {
  if (!isFromOneTo(number, MAX_PUZZLE)) {
    throw new RangeError(`There is no puzzle ${number}: they run from 1 to ${MAX_PUZZLE}.`);
  }
  if (number <= LESSON_COUNT) return makeLesson(number);
  // The search is bounded. If it finds nothing, a puzzle that is known to exist is reused.
  return generate(number) ?? { ...generate(FIRST_FULL_STRENGTH)!, number };
}

function generate(number: number): Puzzle | undefined {
  const random = new Random(FIRST_SEED + number);
  const difficulty = difficultyOf(number);
  const firstRow = Math.floor(number / PLANS[0]!.length);
  for (let round = 0; round < LANDSCAPES; round++) {
    // A number always uses the same column of plans, so consecutive puzzles never share a plan.
    const planRow = PLANS[(firstRow + 2 * Math.floor(round / 2)) % PLANS.length]!;
    const plan = planRow[number % planRow.length]!;
    const landscape = new Landscape(plan, random.pick(difficulty.stretches), random);
    for (let i = 0; i < DECORATIONS_PER_LANDSCAPE; i++) {
      const terrain = landscape.decorate();
      const routes = new Routes(terrain);
      if (!isWellConnected(routes, difficulty)) continue;
      const placement = placeDots(routes, difficulty, random);
      if (placement && playsWell(terrain, placement)) return { number, terrain, ...placement };
    }
  }
  return undefined;
}

/** Nearly every cell can be reached, and few or no stops are traps with no way back. */
function isWellConnected(routes: Routes, { allowsTraps }: Difficulty): boolean {
  if (routes.countUnvisited(FLOOR) > 0 || routes.countUnvisited(ICE) > MOST_UNUSED_ICE)
    return false;
  const traps = routes.stops.length - routes.safeStops().length;
  return allowsTraps ? 4 * traps <= routes.stops.length : traps === 0;
}
