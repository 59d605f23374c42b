import { area, sharedArea, type Size } from '../../domain/geometry';
import { type Art, artOf } from './art';
import { type Clump, findClumps } from './clumps';
import { massOf } from './islands';
import { Profile } from './Profile';
import { countOf, hashOf, type Proposal } from './Proposal';
import { proposeGrids, proposeStated } from './proposeGrids';
import { proposeIslands, proposeJoined, proposeParted } from './proposeSprites';
import { type Axis, findRooms } from './rooms';
import { largest } from './statistics';
import { scoreOf, type Traits, traitsOf } from './traits';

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
    const key = `${hashOf(proposal)} ${proposal.map(({ grid }) => !grid).join()}`;
    if (seen.has(key)) return;
    seen.add(key);
    const isStated = stated.some(({ width }) => width === proposal[0]!.grid?.width);
    const traits = traitsOf(art, proposal);
    // Any flat paint looks like its neighbours, when it is diced finely enough.
    if (!isStated && traits.inkCut > 0.8 && traits.damage > 0.7) return;
    ranked.push({ proposal, traits, score: scoreOf(traits) });
    ranked.sort((a, b) => b.score - a.score);
  };
  for (const size of stated)
    for (const finding of proposeStated(art, profiles, size)) judge(finding);
  for (const finding of proposeGrids(art, profiles, region ? 3 : 6)) {
    judge(finding);
    if (ranked[0] && isCertain(ranked[0])) return ranked;
  }
  const isSettled = ranked.some(({ score, traits }) => score > CONVINCING && traits.inkCut < 0.05);
  const clumps = region?.clumps ?? findClumps(art, isSettled ? 0 : 8 * area(art.room));
  if (!isSettled || !region) for (const finding of proposeIslands(clumps)) judge(finding);
  if (isSettled) return ranked;
  for (const finding of [...proposeJoined(art.islands, clumps), ...proposeParted(clumps)])
    judge(finding);
  for (const axis of isLarge(art) ? [] : (region?.axes ?? ([1, 0] as const))) {
    for (const rooms of findRooms(profiles[axis], art.room, axis)) {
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

function isCertain({ proposal, traits, score }: Ranked): boolean {
  return score > CONVINCING && traits.exact > 0 && countOf(proposal) >= MANY_CELLS;
}

/** Whether a sheet has so much on it that only its likely cuts are worth the time. */
export function isLarge({ ink, islands }: Art): boolean {
  return ink.count > 60_000 || islands.length > 5000;
}
