import { area } from '../../domain/geometry';
import type { Sheet } from '../../domain/sprite/Sheet';
import type { Pixels } from '../pixels';
import { likeness, type Likeness } from './likeness';
import { largest, sum } from './statistics';

/** A row this short is quickly understood, whatever it holds. */
const LONGEST_GLANCE = 4;
/** A cycle whose poses differ widely, such as a run, seldom has more frames. */
const LONGEST_LIVELY_CYCLE = 10;
/** Beyond this, more frames make a run no better. */
const AMPLE_FRAMES = 6;

/** Frames that follow each other, and how alike each is to the next. */
interface Run {
  readonly frames: number[];
  readonly steps: Likeness[];
}

/** If loose sprites would open on a jumble, puts the best run of alike frames first. */
export function withLikePoses(pixels: Pixels, sheet: Sheet): Sheet {
  const runOf = (frames: readonly number[]): Run => ({
    frames: [...frames],
    steps: frames
      .slice(1)
      .map((next, at) => likeness(pixels, sheet.frames[frames[at]!]!, sheet.frames[next]!)),
  });
  const playable = sheet.animations.filter(({ frames }) => frames.length > 1);
  const opening = playable[0]?.frames ?? [];
  // A row of cells is the artist's own sequence.
  const areCells = new Set(opening.map((at) => area(sheet.frames[at]!))).size === 1;
  if (areCells || !isJumble(runOf(opening))) return sheet;

  // Where there are several rows, the last animation holds them all.
  const rows = playable.length > 1 ? playable.slice(0, -1) : playable;
  const runs = rows
    .flatMap(({ frames }) => split(runOf(frames), (step) => step.pose >= 0.5 && isSameFigure(step)))
    .flatMap(splitAtJolts)
    .filter(moves);
  if (runs.length === 0) return sheet;
  const { frames } = largest(runs, (run) => merit(run, sheet));
  return { ...sheet, animations: [{ name: 'like poses', frames }, ...sheet.animations] };
}

function isJumble({ frames, steps }: Run): boolean {
  if (frames.length <= LONGEST_GLANCE) return false;
  const mayBeLively = frames.length <= LONGEST_LIVELY_CYCLE;
  const jumps = steps.filter((step) => step.pose < 0.5 && !(mayBeLively && isSameFigure(step)));
  return jumps.length >= 2;
}

function isSameFigure({ size, colours }: Likeness): boolean {
  return size >= 0.65 && colours >= 0.65;
}

/** A step that is much larger than the run's others leads into another move. */
function splitAtJolts(run: Run): Run[] {
  const poses = run.steps.map(({ pose }) => pose).sort((a, b) => a - b);
  const usual = poses[Math.floor(poses.length / 2)] ?? 0;
  return split(run, ({ pose }) => pose >= 0.75 * usual);
}

function split({ frames, steps }: Run, joins: (step: Likeness) => boolean): Run[] {
  const runs: Run[] = [];
  frames.forEach((frame, at) => {
    const step = steps[at - 1];
    if (step && joins(step)) runs.at(-1)!.steps.push(step);
    else runs.push({ frames: [], steps: [] });
    runs.at(-1)!.frames.push(frame);
  });
  return runs;
}

/** Copies of one drawing would look like a still. */
function moves({ steps }: Run): boolean {
  return steps.some(({ pose }) => pose < 1);
}

/** Long, smooth and large is best, and a sheet's main figure tends to come early. */
function merit({ frames, steps }: Run, sheet: Sheet): number {
  const first = frames[0]!;
  const smoothness = sum(steps.map(({ pose }) => pose)) / steps.length;
  const earliness = 1 - first / sheet.frames.length / 2;
  const size = area(sheet.frames[first]!) ** 0.25;
  return Math.min(frames.length, AMPLE_FRAMES) * smoothness * size * earliness;
}
