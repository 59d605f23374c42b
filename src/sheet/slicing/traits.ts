import { area, type Rectangle, type Size, union } from '../../domain/geometry';
import type { Grid, Pixels } from '../pixels';
import type { Art } from './art';
import { gapBetween } from './islands';
import { foundIn, inkCut, type Portrait, portraitOf } from './portrait';
import type { Proposal, Spans } from './Proposal';
import { sum } from './statistics';
import { WEIGHTS } from './weights';

/** What speaks for or against a proposal, each from 0 to 1. */
export type Traits = Record<keyof typeof WEIGHTS, number>;

/** `tiled` is how far frames fill their cells and repeat, which excuses the ink that is cut. */
type Some = Partial<Traits> & { tiled?: number };

const NAMES = Object.keys(WEIGHTS) as (keyof Traits)[];
const SAMPLE = 32;

export function scoreOf(traits: Traits): number {
  return sum(NAMES.map((name) => WEIGHTS[name] * traits[name]));
}

/** Averages each trait over a sample of the frames. Mostly a heavier frame counts for more. */
export function traitsOf(art: Art, proposal: Proposal): Traits {
  const traits = Object.fromEntries(NAMES.map((name) => [name, 0])) as Traits;
  const add = (weight: number, some: Some): void => {
    for (const name in some) traits[name as keyof Traits] += weight * some[name as keyof Traits]!;
  };
  const seen = new Map<Rectangle, Portrait>();
  const look = (box: Rectangle): Portrait =>
    seen.get(box) ?? seen.set(box, portraitOf(art, box)).get(box)!;
  const boxes = proposal.flatMap((finding) => finding.boxes);
  const sample = sampleOf(boxes);
  const [count, roots, mass] = [0, 0.5, 1].map((power) =>
    sum([...sample].map(([box, standsFor]) => standsFor * look(box).mass ** power)),
  );
  const fill = Math.min(1, sum(boxes.map(area)) / area(boxes.reduce(union)));
  for (const { boxes: own, grid, spans, seams, isParted, isExtruded } of proposal) {
    const { damage = 0, ...layout }: Some = grid && spans ? ofGrid(grid, spans) : { fill, seams };
    own.forEach((box, at) => {
      const standsFor = sample.get(box);
      if (!standsFor) return;
      const [frame, next] = [look(box), own[at + 1] ?? own[at - 1]];
      const [each, part] = [standsFor / count!, (standsFor * Math.sqrt(frame.mass)) / roots!];
      // Many small pieces are droplets, but a few heavy ones are sprites.
      const bodies = (1 - 1 / frame.pieces) * Math.min(1, frame.mass / frame.pieces / 200);
      const cloud = Math.min(1, Math.log(frame.pieces) / 2.5);
      const cut = isExtruded ? 0 : inkCut(art.pixels, frame);
      add((standsFor * frame.mass) / mass!, { neck: frame.neck, bodies });
      const { tiled = 0, ...pair } = next ? ofNeighbours(art.pixels, frame, look(next), grid) : {};
      add(part, pair);
      add(part, layout);
      add(part * (1 - tiled), { inkCut: (cut + Math.sqrt(cut)) / 2, damage });
      add(each, spans ? { cloud } : ofSpacing(box, boxes, isParted));
      const side = sideOf(box);
      add(each, { oddSize: Math.max(0, 1 - side / 16, boxes.length > 1 ? 1 - 600 / side : 0) });
    });
  }
  const [single, mixed] = [Number(boxes.length === 1), Number(proposal.length > 1)];
  const solid = single * Number(mass! > 0.95 * area(boxes[0]!));
  return { ...traits, solid, few: proposal.length / boxes.length, single, mixed };
}

/**
 * Some boxes, and how many each stands for. A large one, which may have swallowed others, is never
 * missed. The draw goes by place, so that luck does not decide between proposals that share boxes.
 */
function sampleOf(boxes: readonly Rectangle[]): Map<Rectangle, number> {
  const step = boxes.length <= 1.5 * SAMPLE ? 0 : sum(boxes.map(sideOf)) / SAMPLE;
  const luckOf = ({ x, y }: Rectangle): number =>
    Math.abs(43758.5 * Math.sin(12.99 * x + 78.23 * y)) % 1;
  const drawn = boxes.filter((box, at) => at === 0 || luckOf(box) * step <= sideOf(box));
  return new Map(drawn.map((box) => [box, Math.max(1, step / sideOf(box))]));
}

function ofNeighbours(pixels: Pixels, one: Portrait, other: Portrait, grid?: Grid): Some {
  const [a, b] = one.mass > other.mass ? [one, other] : [other, one];
  const ratio = (side: keyof Size): number =>
    Math.min(a.bounds[side], b.bounds[side]) / Math.max(a.bounds[side], b.bounds[side]);
  const sameSize = ratio('width') * ratio('height');
  const [x, y] = [b.centre.x - a.centre.x, b.centre.y - a.centre.y];
  const alike = foundIn(pixels, a, b.box, { x: Math.round(x), y: Math.round(y) });
  if (!grid) return { sameSize, alike };
  const cell = { x: b.box.x - a.box.x, y: b.box.y - a.box.y };
  const wander = Math.sqrt(Math.hypot((x - cell.x) / grid.width, (y - cell.y) / grid.height));
  const inPlace = foundIn(pixels, a, b.box, cell);
  // Frames that fill their cells are told from a backdrop by matching best a whole cell on.
  const short = { x: Math.round(0.75 * cell.x), y: Math.round(0.75 * cell.y) };
  const aside =
    a.mass > 0.9 * area(a.box) ? foundIn(pixels, a, union(a.box, b.box), short) : inPlace;
  const tiled = Math.max(0, (inPlace - aside) / (1.02 - aside));
  return { sameSize, wander, tiled, alike: Math.max(alike, inPlace) };
}

function ofGrid({ width, height }: Size, spans: Spans): Some {
  const divided = spans.filter(({ strips }) => strips > 1);
  const damage = Math.min(1, Math.max(...spans.map((span) => span.damage)));
  return {
    square: Number(width === height),
    long: Math.min(1, Math.log(width / height) ** 2 / 2),
    fits: Number(spans.every(({ fits }) => fits)),
    exact: spans.every(({ ends }) => ends === 2) ? Math.exp(-8 * damage) : 0,
    damage: damage ** 2,
    repeats: sum(divided.map(({ repeats, strips }) => repeats * (1 - 1 / strips))) / divided.length,
    finer: Math.max(...spans.map(({ finer }) => finer)),
  };
}

function ofSpacing(box: Rectangle, all: readonly Rectangle[], isParted = false): Some {
  const side = sideOf(box);
  let gap = side;
  const { y, width, height } = box;
  for (const other of all) {
    if (other === box || other.y > y + height + gap || y > other.y + other.height + gap) continue;
    if (area(other) < 25 * width * height) gap = Math.min(gap, gapBetween(box, other));
  }
  const close = Math.exp(-Math.max(0, gap) / (0.15 * side));
  // Where sprites have room around them, what holds together is one sprite.
  return { close, overlap: Number(gap < 0), partedAmidGaps: Number(isParted && gap > 0) };
}

function sideOf(box: Rectangle): number {
  return Math.sqrt(area(box));
}
