import type { Animation, Frame } from '../../../domain/sprite/Sheet';
import { parseAsepriteName, tagsNamedBy, type AsepriteName } from './asepriteNames';
import { ATLAS_LIMITS, checkLimit } from './atlas';
import { groupBy, type Group } from '../../slicing/statistics';
import type { Tag } from './jsonSchemas';
import { shareOutTags } from './shareOutTags';
import { expandTags } from './tags';

interface Entry extends AsepriteName {
  /** Its place in the atlas. */
  readonly index: number;
  /** Which file it came from. Two files can have one title. */
  readonly file: string;
  /** How many earlier entries have the same name, as with two layers called `Layer 1`. */
  readonly repeats: number;
}

/** The frames that were exported together: one layer of one file, or one tag of that. */
type Strip = Group<Entry>;

interface Placed extends Animation {
  readonly strip: Strip;
}

/**
 * Aseprite's tags count the frames of the whole file, whichever of them were exported. Where frames
 * have their default names, those say where each tag really lies.
 */
export function placeTags(tags: readonly Tag[], frames: readonly Frame[]): Animation[] {
  checkLimit(tags.length, ATLAS_LIMITS.entries, 'tags');
  const entries = readEntries(frames, tags);
  if (!entries || countsEntries(tags, entries)) return expandTags(tags, frames.length);

  const strips = groupBy(entries, ({ title, layer, tag, repeats }) =>
    JSON.stringify([title, layer, tag, repeats]),
  ).map((strip) => strip.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)));
  const first = countsFromOne(strips, tags) ? 1 : 0;
  const files = groupBy(strips, ([{ file }]) => file);
  const shares = tagsOfFiles(tags, files, first);

  let steps = 0;
  const timesSeen = new Map<string, number>();
  const placed = files.flatMap((file, at) =>
    file.flatMap((strip) => {
      const found = strip[0].tag
        ? [placeByName(tags, strip, timesSeen)]
        : placeByNumber(shares[at] ?? [], strip, first);
      for (const animation of found) steps += animation.frames.length;
      checkLimit(steps, ATLAS_LIMITS.steps, 'animation steps');
      return found;
    }),
  );
  return tellApart(placed);
}

/** Undefined unless the frames have their default names. */
function readEntries(frames: readonly Frame[], tags: readonly Tag[]): Entry[] | undefined {
  const entries: Entry[] = [];
  const timesSeen = new Map<string, number>();
  for (const [index, { name = '' }] of frames.entries()) {
    const parts = parseAsepriteName(name, tags);
    if (!parts || (tags.length === 0 && !/\.ase(prite)?$/i.test(name))) return undefined;
    const repeats = countUp(timesSeen, name);
    const file = `${parts.title}/${parts.layer === undefined ? repeats : ''}`;
    entries.push({ ...parts, index, file, repeats });
  }
  const saysEnough = entries.some(
    ({ tag, layer, number }) => tag || (tags.length > 0 && (layer ?? number) !== undefined),
  );
  return saysEnough ? entries : undefined;
}

/** Whether the tags are right as they stand, as with a custom format that looks like the default. */
function countsEntries(tags: readonly Tag[], entries: readonly Entry[]): boolean {
  const end = Math.max(...tags.map(({ to }) => to));
  if (entries.some(({ tag }) => tag)) {
    // A custom format leaves a bare `#` in the name of a frame that has no tag.
    const isInPlace = (entry: Entry): boolean =>
      entry.title.endsWith('#') ||
      tagsNamedBy(entry, tags).some(({ from, to }) => from <= entry.index && entry.index <= to);
    return end < entries.length && entries.every(isInPlace);
  }
  if (entries.every(({ number, index }) => number === index)) return true;
  // The only frame of a file has no number, so one in its name is part of the title.
  if (entries.length === 1 && end === 0) return true;
  // Tags that run on past every frame's number, and never start again, count the whole atlas.
  const runsOn = tags.every(({ from }, at) => at === 0 || from >= Math.max(tags[at - 1]!.from, 1));
  const hasLayers = entries.some(({ layer }) => layer !== entries[0]!.layer);
  return runsOn && !hasLayers && lastNumber(entries) < end && end < entries.length;
}

/** The custom format `{frame1}` leaves no gaps, and no tag reaches its last number. */
function countsFromOne(strips: readonly Strip[], tags: readonly Tag[]): boolean {
  const last = lastNumber(strips.flat());
  return (
    strips.every((strip) => strip.every(({ number }, at) => number === at + 1)) &&
    tags.every(({ to }) => to < last)
  );
}

function tagsOfFiles(
  tags: readonly Tag[],
  files: readonly Strip[][],
  first: number,
): (readonly Tag[])[] {
  if (files.length === 1) return [tags];
  // In an export that is split by tags, a file whose names have no tag has none.
  const named = new Set(files.flat().flatMap(([entry]) => tagsNamedBy(entry, tags)));
  if (named.size === tags.length) return [];
  // Numbers start again in each tag, so they do not tell the length of such a file.
  const lastFrames = files.map((strips) =>
    strips.some(([{ tag }]) => tag) ? Infinity : lastNumber(strips.flat()) - first,
  );
  return shareOutTags(tags, lastFrames);
}

function placeByName(tags: readonly Tag[], strip: Strip, timesSeen: Map<string, number>): Placed {
  const [{ tag = '', layer }] = strip;
  // Tags of one name, each with its own direction, come in the order of their strips.
  const seen = countUp(timesSeen, JSON.stringify([tag, layer]));
  const named = tagsNamedBy(strip[0], tags);
  return play(named[seen] ?? named[0] ?? { name: tag, direction: '' }, strip, strip);
}

function placeByNumber(tags: readonly Tag[], strip: Strip, first: number): Placed[] {
  const holds = ({ from, to }: Tag, { number = first }: Entry): boolean =>
    Math.min(from, to) <= number - first && number - first <= Math.max(from, to);
  const found = tags.flatMap((tag) => {
    const entries = strip.filter((entry) => holds(tag, entry));
    return entries.length > 0 ? play(tag, entries, strip) : [];
  });
  const rest = strip.filter((entry) => !tags.some((tag) => holds(tag, entry)));
  const name = found.length > 0 ? 'untagged' : strip[0].title;
  return rest.length > 0 ? [...found, play({ name, direction: '' }, rest, strip)] : found;
}

function play(
  tag: Pick<Tag, 'name' | 'direction'>,
  entries: readonly Entry[],
  strip: Strip,
): Placed {
  const [order] = expandTags([{ ...tag, from: 0, to: entries.length - 1 }], entries.length);
  return { name: tag.name, frames: order!.frames.map((at) => entries[at]!.index), strip };
}

/** `run (hero, body)`: the title if several files have the name, the layer if there are several. */
function tellApart(placed: readonly Placed[]): Animation[] {
  const namesInFiles = varying(placed, ({ name }) => name, 'title');
  const titlesInLayers = varying(placed, ({ strip }) => strip[0].title, 'layer');
  return placed.map(({ name, frames, strip: [{ title, layer }] }) => {
    const parts = [namesInFiles.has(name) && title, titlesInLayers.has(title) && layer];
    const source = parts.filter(Boolean).join(', ');
    return { name: source ? `${name} (${source})` : name, frames };
  });
}

/** The keys whose animations do not all agree in this part of their names. */
function varying(
  placed: readonly Placed[],
  keyOf: (animation: Placed) => string,
  part: 'title' | 'layer',
): Set<string> {
  const groups = groupBy(placed, keyOf).filter(
    (group) => new Set(group.map(({ strip }) => strip[0][part])).size > 1,
  );
  return new Set(groups.map((group) => keyOf(group[0])));
}

function lastNumber(entries: readonly Entry[]): number {
  return Math.max(...entries.map(({ number = 0 }) => number));
}

/** How often the key was counted before. */
function countUp(counts: Map<string, number>, key: string): number {
  const count = counts.get(key) ?? 0;
  counts.set(key, count + 1);
  return count;
}
