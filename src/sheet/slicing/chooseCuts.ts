import type { Rectangle, Size } from '../../domain/geometry';
import type { Cut } from '../FoundSheet';
import { LIMITS } from '../limits';
import type { Grid } from '../pixels';
import { findRows } from './arrange';
import type { Art } from './art';
import { framesOfCells, framesOfSprites } from './frames';
import { gridThrough } from './grids';
import { paintedCut } from './paintedCells';
import { countOf, hashOf, type Proposal } from './Proposal';
import { isLarge, rank, type Ranked } from './rank';
import { checkCount } from './refusals';
import { isSpacedByEye } from './spacedByEye';
import { groupBy, largest } from './statistics';

/** A frame size from the project's code, or from the file's name, which may mean something else. */
export type Stated = Size & { readonly isInName?: boolean };

export interface Choice {
  readonly cuts: readonly Cut[];
  readonly isUnsure: boolean;
}

const MOST_CUTS = 4;
/** How far behind the best score a cut is still a rival, and still worth showing. */
const [RIVAL, WORTH_SHOWING] = [1.5, 14];

/** The cuts to offer, the likeliest first. Cells that were painted or stated lead. */
export function chooseCuts(found: Art, painted: Rectangle[], stated: readonly Stated[]): Choice {
  const readings = [found, found.orElse ?? []]
    .flat()
    .map((art) => ({ art, ranked: rank(art, stated) }));
  // True labels spoil a cut as frames, and to lose a sprite is worse than to show a word.
  const { art, ranked } = largest(
    readings,
    (each) => each.ranked[0]!.score - (each.art.labels ? 0.25 : 0),
  );
  const best = ranked[0]!;
  const [fitting] = stated.flatMap((size) => ranked.filter((each) => isBelieved(size, each, best)));
  const known = paintedCut(painted, art.islands) ?? fitting?.proposal;
  const first = known ?? tightIfByEye(art, best.proposal);
  checkCount(countOf(first));
  const within = (reach: number): Proposal[] =>
    ranked.flatMap(({ score, proposal }) => (score > best.score - reach ? [proposal] : []));
  const differs = (rival: Proposal): boolean =>
    Math.abs(Math.log(countOf(rival) / countOf(first))) > 0.1;
  const others = within(isLarge(art) ? RIVAL : WORTH_SHOWING);
  const cuts = varied([first, ...others.filter((each) => countOf(each) <= LIMITS.frames)]);
  return {
    cuts: cuts.map((each) => cutOf(art, each)),
    isUnsure: !known && within(RIVAL).some(differs),
  };
}

function isBelieved(size: Stated, { proposal, traits, score }: Ranked, best: Ranked): boolean {
  const { grid, boxes } = proposal[0]!;
  if (proposal.length > 1 || grid?.width !== size.width || grid.height !== size.height)
    return false;
  if (!traits.fits) return score > best.score - 3 * RIVAL;
  // Frames that fill their cells leave no sign of a grid.
  const cutsSprites = !best.traits.solid && traits.inkCut > best.traits.inkCut + 0.2;
  const holdsTwo = size.isInName && traits.bodies > best.traits.bodies + 0.3;
  return !cutsSprites && !holdsTwo && boxes.length <= LIMITS.frames;
}

/** Sprites that only happen to fit a grid would jitter in its cells. */
function tightIfByEye({ ink }: Art, proposal: Proposal): Proposal {
  const { grid, boxes } = proposal[0]!;
  const isByEye = proposal.length === 1 && grid && isSpacedByEye(ink, boxes);
  return isByEye ? [{ boxes: boxes.map((cell) => ink.boundsIn(cell)!) }] : proposal;
}

/** Cuts into as many frames mostly part the same sprites: only cells and boxes are both shown. */
function varied(all: readonly Proposal[]): Proposal[] {
  const unique = groupBy(all, hashOf).map(([first]) => first);
  const firsts = (key: (each: Proposal) => number): Proposal[] =>
    groupBy(unique, key).map(([first]) => first);
  const kinds = firsts(
    (each) => countOf(each) * (each.some(({ grid, areCells }) => grid ?? areCells) ? 1 : -1),
  );
  const chosen = [...new Set([...firsts(countOf).slice(0, MOST_CUTS - 1), ...kinds])];
  return kinds.filter((each) => chosen.slice(0, MOST_CUTS).includes(each));
}

/** Painted cells may be a grid, and so may any boxes of one size that touch. */
function gridOf(proposal: Proposal): Grid | undefined {
  if (proposal.length === 1 && proposal[0]!.grid) return proposal[0]!.grid;
  const grid =
    countOf(proposal) > 1 ? gridThrough(proposal.flatMap(({ boxes }) => boxes)) : undefined;
  return proposal[0]!.areCells || (grid?.gapX === 0 && grid.gapY === 0) ? grid : undefined;
}

function cutOf({ ink }: Art, proposal: Proposal): Cut {
  const grid = gridOf(proposal);
  const frames = proposal.flatMap((each) =>
    (grid || each.grid || each.areCells ? framesOfCells : framesOfSprites)(ink, each.boxes),
  );
  return { frames: findRows(frames).flat(), ...(grid && { grid }) };
}
