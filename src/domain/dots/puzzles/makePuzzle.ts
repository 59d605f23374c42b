import { Random } from '../../Random';
import { FLOOR, ICE, type Terrain } from '../layout';
import {
  difficultyOf,
  FIRST_FULL_STRENGTH,
  goalOf,
  leastCellsOf,
  MOST_UNUSED_ICE,
  type Difficulty,
} from './difficulty';
import { Draft } from './Draft';
import { latestEdition } from './edition';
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
const ROUNDS = 40;
const ROUNDS_PER_DRAFT = 4;
const CHANGES_PER_ROUND = 200;

/** An edition of puzzle N must never change, and it depends on every constant in this folder. */
export function makePuzzle(number: number): Puzzle {
  if (!isFromOneTo(number, MAX_PUZZLE) || latestEdition(number) === 1)
    return makeFirstEdition(number);
  return { ...(refine(number) ?? makeFirstEdition(number)), edition: 2 };
}

/** The lessons, the rest up to 30 and the daily puzzles; and any other that was stored as this. */
export function makeFirstEdition(number: number): Puzzle {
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
  for (let round = 0; round < LANDSCAPES; round++) {
    const plan = planOf(number, Math.floor(round / 2));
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

/** Chance alone seldom gives a par above 20, so the second edition improves a board bit by bit. */
function refine(number: number): Puzzle | undefined {
  const random = new Random(FIRST_SEED + number);
  let plans = 0;
  for (let round = 0; round < ROUNDS;) {
    const landscape = new Landscape(planOf(number, plans++), 1, random);
    const bare = landscape.getBare();
    if (bare.join('').length < leastCellsOf(number)) continue;
    const draft = new Draft(bare, landscape.decorate(), random);
    for (let i = 0; i < ROUNDS_PER_DRAFT; i++) {
      const found = draft.improve(goalOf(number, round++), CHANGES_PER_ROUND);
      if (found && playsWell(found.terrain, found)) return { number, ...found };
      if (found) break;
    }
  }
  return undefined;
}

/** A number always uses the same column of plans, so consecutive puzzles never share a plan. */
function planOf(number: number, turn: number): Terrain {
  const columns = PLANS[0]!.length;
  return PLANS[(Math.floor(number / columns) + 2 * turn) % PLANS.length]![number % columns]!;
}

/** Nearly every cell can be reached, and few or no stops are traps with no way back. */
function isWellConnected(routes: Routes, { allowsTraps }: Difficulty): boolean {
  if (routes.countUnvisited(FLOOR) > 0 || routes.countUnvisited(ICE) > MOST_UNUSED_ICE)
    return false;
  const traps = routes.stops.length - routes.safeStops().length;
  return allowsTraps ? 4 * traps <= routes.stops.length : traps === 0;
}
