// Times checking N rectangles against N frames, with the indexing, at two sizes.
import { cpus } from 'node:os';
import type { Rectangle } from '../../src/domain/geometry';
import { checkRectangle } from '../../src/sheet/code/checkRectangle';

const [FEW, MANY] = [1000, 10_000];
/** A scan of every frame would give 100. One kind alone is too brief to time as closely as all. */
const HIGHEST_RATIO = { allKinds: 15, oneKind: 25 };
const ROUNDS = 9;
const IMAGES = [{ width: 16384, height: 16384 }];

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

type Layout = (column: number, row: number) => Rectangle;
const LAYOUTS: Record<string, Layout> = {
  grid: (column, row) => box(20 + column * 20, 20 + row * 20, 16, 18),
  identical: () => box(20, 20, 16, 18),
  overlapping: (column, row) => box(20 + column, 20 + row, 500, 400),
};

const SLIPS: Record<string, (frame: Rectangle) => Rectangle> = {
  exact: (frame) => frame,
  'a pixel off': (frame) => ({ ...frame, x: frame.x + 1, height: frame.height - 1 }),
  'far corner': ({ x, y, width, height }) => box(x, y, x + width, y + height),
  'half the sheet': ({ x, y }) => box(0, 0, 9000 + x, y - 1),
  negative: ({ x, y, width, height }) => box(x + width, y, -width, height),
  huge: ({ x, y }) => box(-x, -y, 1e9, 1e9),
  'far away': ({ x, y, width, height }) => box(9000 + x, 12_000 + y, width, height),
};

/** Milliseconds for one sheet. Small sheets are repeated, so that both sizes do as many checks. */
function time(count: number, layout: Layout, slip: (frame: Rectangle) => Rectangle): number {
  const columns = Math.ceil(Math.sqrt(count));
  const boxes = Array.from({ length: count }, (_, at) =>
    layout(at % columns, Math.floor(at / columns)),
  );
  const rectangles = boxes.map(slip).map(({ x, y, width, height }) => {
    return { x, y, width, height, page: 0 };
  });
  const sheets = Array.from({ length: MANY / count }, () =>
    boxes.map(({ x, y, width, height }) => {
      const ink = box(x, y + 1, width, height - 1);
      return { x, y, width, height, page: 0, origin: { x: 0, y: 0 }, ink };
    }),
  );
  const start = performance.now();
  for (const frames of sheets) {
    for (const rectangle of rectangles) checkRectangle(rectangle, frames, IMAGES);
  }
  return (performance.now() - start) / sheets.length;
}

function printRow(title: string, ...columns: string[]): void {
  console.log(title.padEnd(28) + columns.map((text) => text.padStart(12)).join(''));
}

function report(title: string, few: number, many: number, highestRatio: number): void {
  printRow(title, `${few.toFixed(1)} ms`, `${many.toFixed(1)} ms`, (many / few).toFixed(1));
  if (many / few <= highestRatio) return;
  console.log(`  Missed the target of ${highestRatio}.`);
  process.exitCode = 1;
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
printRow('Frames, rectangles', `${FEW}`, `${MANY}`, 'Ratio');
for (const [frames, layout] of Object.entries(LAYOUTS)) {
  let [allFew, allMany] = [0, 0];
  for (const [rectangles, slip] of Object.entries(SLIPS)) {
    // The fastest of several rounds, taken in turn, is the least disturbed by other programs.
    let [few, many] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      few = Math.min(few, time(FEW, layout, slip));
      many = Math.min(many, time(MANY, layout, slip));
    }
    report(`${frames}, ${rectangles}`, few, many, HIGHEST_RATIO.oneKind);
    allFew += few;
    allMany += many;
  }
  report(`${frames}, all kinds`, allFew, allMany, HIGHEST_RATIO.allKinds);
}
