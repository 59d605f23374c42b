// Times judging a file of N rectangles on an image of N sprites, pixels included, at two sizes.
import type { Rectangle } from '../../src/domain/geometry';
import { judgePlaces } from '../../src/sheet/code/judge/judgePlaces';
import { blankPixels, wordsOf } from '../../src/sheet/pixels';

const [FEW, MANY] = [1024, 10_000];
/** A scan of every frame would give 100. */
const HIGHEST_RATIO = 20;
const ROUNDS = 5;

const SLIPS: Record<string, (frame: Rectangle) => Partial<Rectangle>> = {
  exact: () => ({}),
  'a pixel off': ({ x }) => ({ x: x + 1 }),
  'two sprites': () => ({ width: 36 }),
  'far corner': ({ x, y }) => ({ width: x + 16, height: y + 18 }),
  'a slice': ({ x }) => ({ x: x + 5, width: 150, height: 150 }),
  outside: ({ y }) => ({ y: y + 5000 }),
};

function time(count: number, slip: (typeof SLIPS)[string]) {
  const columns = Math.sqrt(count);
  const pixels = blankPixels({ width: 20 * columns + 200, height: 20 * columns + 200 });
  const frames = Array.from({ length: count }, (_, at) => {
    const [x, y] = [3 + 20 * (at % columns), 3 + 20 * Math.floor(at / columns)];
    for (let row = y; row < y + 18; row++) {
      wordsOf(pixels).fill(-1, row * pixels.width + x, row * pixels.width + x + 16);
    }
    const ink = { x, y, width: 16, height: 18 };
    return { ...ink, page: 0, origin: { x: 0, y: 0 }, ink };
  });
  const places = frames.map(({ ink }) => ({
    ...{ start: 0, end: 0, certainty: 'certain' as const, paths: [], imageNames: [], slots: [] },
    frames: [{ ...ink, ...slip(ink), page: 0 }],
  }));
  const steps = judgePlaces(places, { pixels, frames }, 'sheet.png', () => false);
  const start = performance.now();
  let [longest, last] = [0, start];
  for (let done = false; !done;) {
    done = !!steps.next().done;
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  }
  return { total: last - start, longest };
}

function printRow(title: string, ...columns: string[]): void {
  console.log(title.padEnd(28) + columns.map((text) => text.padStart(14)).join(''));
}

printRow('\nProblems of a file', `${FEW}`, `${MANY}`, 'Ratio', 'Longest step');
for (const [title, slip] of Object.entries(SLIPS)) {
  let [few, many, longest] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    few = Math.min(few, time(FEW, slip).total);
    const run = time(MANY, slip);
    [many, longest] = [Math.min(many, run.total), Math.min(longest, run.longest)];
  }
  const ms = (value: number): string => `${value.toFixed(1)} ms`;
  printRow(title, ms(few), ms(many), (many / few).toFixed(1), ms(longest));
  if (many / few <= HIGHEST_RATIO) continue;
  console.log(`  Missed the target of ${HIGHEST_RATIO}.`);
  process.exitCode = 1;
}
