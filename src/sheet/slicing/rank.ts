import { area, sharedArea, type Size } from '../../domain/geometry';
import { type Art, artOf } from './art';
import { type Clump, findClumps } from './clumps';
import { massOf } from './islands';
import { Profile } from './Profile';
import { countOf, type Group, type Proposal } from './Proposal';
import { proposeGrids, proposeStated } from './proposeGrids';
import { proposeIslands, proposeJoined, proposeParted } from './proposeSprites';
import { type Axis, findRegionsApart } from './regions';
import { largest, sum } from './statistics';
import { type Traits, traitsOf } from './traits';
import { WEIGHTS } from './weights';

export interface Ranked {
  readonly proposal: Proposal;
  readonly traits: Traits;
  readonly score: number;
}

/** A part of a sheet that is cut on its own. It is parted again only the other way, and once. */
interface Region {
  readonly clumps: Clump[];
  readonly axes: readonly Axis[];
}

/** Once a grid has this score and cuts next to nothing, the slower methods seldom find better. */
const CONVINCING = 6;
/** With so many cells that divide the image exactly, no other grid is tried either. */
const MANY_CELLS = 256;

/** Has each method propose its cuts, and scores them. The likeliest comes first. */
export function rank(art: Art, stated: readonly Size[] = [], region?: Region): Ranked[] {
  const [profiles, ranked, seen] = [Profile.of(art), [] as Ranked[], new Set<string>()];
  const judge = (...proposal: Proposal): void => {
    const key = proposal.map(keyOf).join();
    if (seen.size === seen.add(key).size) return;
    const traits = traitsOf(art, proposal);
    const names = Object.keys(WEIGHTS) as (keyof Traits)[];
    ranked.push({
      proposal,
      traits,
      score: sum(names.map((name) => WEIGHTS[name] * traits[name])),
    });
    ranked.sort((a, b) => b.score - a.score);
  };
  for (const size of stated) for (const group of proposeStated(art, profiles, size)) judge(group);
  for (const group of proposeGrids(art, profiles, region ? 3 : 6)) {
    judge(group);
    const { proposal, traits, score } = ranked[0]!;
    if (score > CONVINCING && traits.exact > 0 && countOf(proposal) >= MANY_CELLS) return ranked;
  }
  const isSettled = ranked.some(({ score, traits }) => score > CONVINCING && traits.inkCut < 0.05);
  const clumps = region?.clumps ?? findClumps(art, isSettled ? 0 : 8 * area(art.room));
  if (!isSettled || !region) for (const group of proposeIslands(clumps)) judge(group);
  if (isSettled) return ranked;
  for (const group of [...proposeJoined(art.islands, clumps), ...proposeParted(clumps)])
    judge(group);
  for (const axis of isLarge(art) ? [] : (region?.axes ?? ([1, 0] as const))) {
    for (const rooms of findRegionsApart(profiles[axis], art.room, axis)) {
      const parts = rooms.map((room) => {
        const part = { ...art, ...artOf(art.pixels, art.ink.within(room), room, art.page) };
        const inside = clumps.filter((clump) => sharedArea(clump, room) > 0);
        const cuts = rank(part, [], { clumps: inside, axes: region ? [] : [axis ? 0 : 1] });
        return { mass: massOf(inside), cuts };
      });
      // The main part's runner-up may go better with the rest.
      const main = largest(parts, ({ mass }) => mass).cuts;
      for (const choice of main.slice(0, 2)) {
        judge(...parts.flatMap(({ cuts }) => (cuts === main ? choice : cuts[0]!).proposal));
      }
    }
  }
  return ranked;
}

/** Whether a sheet has so much on it that only its likely cuts are worth the time. */
export function isLarge({ ink, islands }: Art): boolean {
  return ink.count > 60_000 || islands.length > 5000;
}

function keyOf({ boxes, grid }: Group): string {
  let hash = 0;
  for (const { x, y, width, height } of boxes)
    hash = (31 * hash + x + 997 * y + 7919 * width + 104729 * height) | 0;
  return `${hash} ${!grid}`;
}
