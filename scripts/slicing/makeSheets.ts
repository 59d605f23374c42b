import type { KnownSheet } from '../../bench/sheets/readSheets';
import { trueInk } from '../../bench/sheets/score';
import { area, liesWithin } from '../../src/domain/geometry';
import { Random } from '../../src/domain/Random';
import { crop, type Pixels } from '../../src/sheet/pixels';
import { findIslands, findRegions, massOf, usualMass } from '../../src/sheet/slicing/islands';
import { Runs } from '../../src/sheet/slicing/Runs';
import { groupBy } from '../../src/sheet/slicing/statistics';
import { drawFrames, drawScene } from './drawFrames';
import { asGrid, asMixture, asPack, asRows, asSingle, boundsOf, enlarged } from './layOut';

const LARGEST_FRAME = 160 * 160;

/** Seeded sheets with known frames. Their art is drawn, or taken from the frames of `sources`. */
export function* makeSheets(
  count: number,
  sources: readonly KnownSheet[],
  seed = 1,
): Generator<KnownSheet> {
  const random = new Random(seed);
  const real = sources.map((sheet) => ({ ...sheet, pictures: picturesOf(sheet) }));
  const cycles = real
    .filter(({ kind }) => kind !== 'packed')
    .map(({ pictures }) => groupBy(pictures, ({ width, height }) => `${width} ${height}`))
    .map((alike) => alike.filter(({ length }) => length > 2))
    .filter(({ length }) => length > 0);
  const bodies = real
    .map(({ pictures }) => pictures.filter(hasBody))
    .filter(({ length }) => length > 3);
  const some = (pictures: readonly Pixels[], most: number) => {
    const length = Math.min(pictures.length, 3 + random.integer(most));
    const first = random.pick([0, random.integer(pictures.length - length + 1)]);
    return pictures.slice(first, first + length);
  };
  const isDrawn = () => sources.length === 0 || random.next() < 0.2;
  const drawn = () => drawFrames(random).filter(boundsOf);
  const grid = (most: number) =>
    asGrid(isDrawn() ? drawn() : some(random.pick(random.pick(cycles)), most), random);
  const sprites = () => (isDrawn() ? drawFrames(random, true) : some(random.pick(bodies), 40));
  const several = <T>(least: number, most: number, make: () => T) =>
    Array.from({ length: least + random.integer(most - least + 1) }, make);
  const single = () => asSingle(random.pick(sprites()), random);
  const makers = {
    strip: () => grid(8),
    grid: () => grid(50),
    rows: () => asRows(several(1, 2, sprites).flat(), random),
    pack: () => asPack(several(1, 3, sprites).flat(), random),
    single,
    scene: () => asSingle(drawScene(random), random),
    mixture: () =>
      asMixture(
        several(2, 4, () => (random.next() < 0.15 ? enlarged(single(), 3) : grid(20))),
        random,
      ),
  };
  for (let made = 0; made < count; made++) {
    const kind = random.pick([
      'strip',
      'strip',
      'grid',
      'grid',
      'rows',
      'pack',
      'pack',
      'mixture',
      'single',
      random.pick(['strip', 'scene'] as const),
    ] as const);
    const isEnlarged = random.next() < (kind === 'single' ? 0.5 : 0.06);
    const { pixels, frames } = enlarged(makers[kind](), isEnlarged ? 2 + random.integer(9) : 1);
    yield {
      name: `${kind}-${made}`,
      kind,
      pixels,
      truth: { background: 'transparent', complete: true, frames },
    };
  }
}

function picturesOf({ pixels, truth }: KnownSheet): Pixels[] {
  const ink = trueInk(pixels, truth);
  return truth.frames
    .filter((frame) => area(frame) <= LARGEST_FRAME && liesWithin(frame, ink))
    .map((frame) => crop(ink, frame))
    .filter(boundsOf);
}

/** Nobody could tell which droplets belong together once they have left their cells. */
function hasBody(picture: Pixels): boolean {
  const ink = Runs.ofInk(picture);
  const islands = findIslands(ink, findRegions(ink, 'corners'));
  return usualMass(islands) > 0.7 * massOf(islands) && massOf(islands) > 30;
}
