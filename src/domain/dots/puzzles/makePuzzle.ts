import { Random } from '../../Random';
import { FLOOR, ICE } from '../layout';
import { difficultyOf, FIRST_FULL_STRENGTH, type Difficulty } from './difficulty';
import { Landscape } from './Landscape';
import { LESSON_COUNT, makeLesson } from './lessons';
import { placeDots } from './placeDots';
import { PLANS } from './plans';
import { playsWell } from './playsWell';
import { isCount, MAX_PUZZLE, type Puzzle } from './puzzle';
import { Routes } from './Routes';

// Chosen so that none of the first thousand puzzles repeats another, even turned or mirrored.
const FIRST_SEED = 1_100_000_000;
const LANDSCAPES = 100;
const DECORATIONS_PER_LANDSCAPE = 6;
const MOST_UNUSED_ICE = 6;

/** Puzzle N is the same for everyone, for good: every constant in this folder is part of it. */
export function makePuzzle(number: number): Puzzle {
  if (!isCount(number, MAX_PUZZLE)) {
    throw new RangeError(`There is no puzzle ${number}: they run from 1 to ${MAX_PUZZLE}.`);
  }
  if (number <= LESSON_COUNT) return makeLesson(number);
  // The search is bounded, so a number with no luck at all borrows a puzzle known to exist.
  return generate(number) ?? { ...generate(FIRST_FULL_STRENGTH)!, number };
}

function generate(number: number): Puzzle | undefined {
  const random = new Random(FIRST_SEED + number);
  const difficulty = difficultyOf(number);
  const firstShelf = Math.floor(number / PLANS[0]!.length);
  for (let round = 0; round < LANDSCAPES; round++) {
    // A number keeps to one column of the gallery, so that neighbours never share a plan.
    const sheetStore = PLANS[(firstShelf + 2 * Math.floor(round / 2)) % PLANS.length]!;
    const plan = sheetStore[number % sheetStore.length]!;
    const landscape = new Landscape(plan, random.pick(difficulty.stretches), random);
    for (let i = 0; i < DECORATIONS_PER_LANDSCAPE; i++) {
      const terrain = landscape.decorate();
      const routes = new Routes(terrain);
      if (!isInviting(routes, difficulty)) continue;
      const placement = placeDots(routes, difficulty, random);
      if (placement && playsWell(terrain, placement)) return { number, terrain, ...placement };
    }
  }
  return undefined;
}

/** The whole board is in play, and little or none of it is a trap. */
function isInviting(routes: Routes, { allowsTraps }: Difficulty): boolean {
  if (routes.countUnvisited(FLOOR) > 0 || routes.countUnvisited(ICE) > MOST_UNUSED_ICE)
    return false;
  const traps = routes.stops.length - routes.safeStops().length;
  return allowsTraps ? 4 * traps <= routes.stops.length : traps === 0;
}
