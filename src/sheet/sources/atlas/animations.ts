import type { Animation, Frame } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkLimit, type AtlasContents } from './atlas';

const SOURCE_EXTENSION = /\.(png|jpe?g|gif|webp|bmp|tga|tiff?|psd|svg|ase|aseprite)$/i;
const LAST_NUMBER = /(?<!\d)(\d+)\)?(@\dx)?$/;
const SEPARATORS = ' _-./\\(#:';

/** At least one animation, each with a unique name. Together they cover every frame. */
export function findAnimations(contents: AtlasContents): Animation[] {
  const { frames, tags = [], own } = contents;
  const given = [...tags, ...resolveLists(contents)].filter((each) => each.frames.length > 0);
  const steps = given.reduce((sum, each) => sum + each.frames.length, 0);
  checkLimit(steps, ATLAS_LIMITS.steps, 'animation steps');

  const used = new Set(given.flatMap((each) => each.frames));
  const rest = [...frames.keys()].filter((index) => !used.has(index));
  if (given.length > 0 && (own || rest.length === 0)) return withUniqueNames(given);
  if (given.length > 0 && tags.length > 0) {
    return withUniqueNames([...given, { name: 'untagged', frames: rest }]);
  }
  const groups = groupByName(frames, rest);
  const nothingMoves = frames.length > 1 && groups.length === frames.length;
  return withUniqueNames([...(nothingMoves ? [{ name: 'all', frames: rest }] : given), ...groups]);
}

/** `walk_02.png` is number 2 of `walk`. A name without a number comes before number 0. */
export function splitName(name: string): { stem: string; number: number } {
  const bare = bareName(name);
  const match = LAST_NUMBER.exec(bare);
  if (!match) return { stem: bare, number: -1 };
  let end = match.index;
  while (end > 0 && SEPARATORS.includes(bare.charAt(end - 1))) end--;
  return { stem: bare.slice(0, end), number: Number(match[1]) };
}

function bareName(name = ''): string {
  return name.trim().replace(SOURCE_EXTENSION, '');
}

function resolveLists({ frames, lists = [] }: AtlasContents): Animation[] {
  const indexes = new Map(frames.map(({ name }, index) => [name, index]));
  return lists.map((list) => ({
    name: list.name,
    frames: list.frames.flatMap((name) => indexes.get(name) ?? []),
  }));
}

function groupByName(frames: readonly Frame[], indexes: readonly number[]): Animation[] {
  const groups = new Map<string, { index: number; number: number }[]>();
  for (const index of indexes) {
    const { stem, number } = splitName(frames[index]!.name ?? '');
    if (!groups.has(stem)) groups.set(stem, []);
    groups.get(stem)!.push({ index, number });
  }
  return [...groups].map(([stem, members]) => ({
    name: members.length > 1 ? stem : bareName(frames[members[0]!.index]!.name),
    frames: members.sort((a, b) => a.number - b.number).map(({ index }) => index),
  }));
}

function withUniqueNames(animations: readonly Animation[]): Animation[] {
  const taken = new Set(animations.map(({ name }) => name));
  const lastSuffix = new Map<string, number>();
  return animations.map((animation) => {
    const given = animation.name;
    const stem = given || 'animation';
    let suffix = lastSuffix.get(given) ?? 0;
    let name = stem;
    if (suffix++ > 0 || (!given && taken.has(stem))) {
      suffix = Math.max(suffix, 2);
      while (taken.has(`${stem} ${suffix}`)) suffix++;
      name = `${stem} ${suffix}`;
    }
    lastSuffix.set(given, suffix);
    taken.add(name);
    return { ...animation, name };
  });
}
