import type { Animation } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkLimit, type AtlasContents } from './atlas';
import { bareName, splitName, splitNames } from './frameNames';
import { groupBy } from '../../slicing/statistics';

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
  const groups = groupByName(contents, rest);
  const nothingMoves =
    frames.length > 1 &&
    groups.length === frames.length &&
    groups.every((each) => each.frames.length === 1);
  return withUniqueNames([...(nothingMoves ? [{ name: 'all', frames: rest }] : given), ...groups]);
}

function resolveLists({ frames, lists = [] }: AtlasContents): Animation[] {
  const indexes = new Map(frames.map(({ name }, index) => [name, index]));
  return lists.map(({ name, frames: names, duration }) => {
    const steps = names.flatMap((each) => indexes.get(each) ?? []);
    return { name, frames: steps, ...(duration ? { durations: steps.map(() => duration) } : {}) };
  });
}

function groupByName(contents: AtlasContents, indexes: readonly number[]): Animation[] {
  const { frames, aliases = [], isByAdobe } = contents;
  const named = [
    ...indexes.map((index) => ({ index, name: frames[index]!.name ?? '' })),
    ...aliases,
  ];
  const parts = splitNames(
    named.map(({ name }) => name),
    isByAdobe,
  );
  const members = named.map((each, at) => ({
    ...each,
    ...parts[at]!,
    isAlias: at >= indexes.length,
  }));
  return groupBy(members, ({ stem }) => stem)
    .filter((group) => group.length > 1 || !group[0].isAlias)
    .map((group) => {
      const [{ stem, name }] = group;
      // A lone frame keeps its number, unless that is the count which Adobe Animate appended.
      const isStemEnough = group.length > 1 || stem !== splitName(name).stem;
      return {
        name: isStemEnough ? stem : bareName(name),
        frames: group.sort((a, b) => a.number - b.number).map(({ index }) => index),
      };
    });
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
