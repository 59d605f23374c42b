import type { Tag } from './jsonSchemas';

/**
 * The tags of each file, given the number of its last frame. Aseprite lists the tags of one file
 * after those of another, each sorted by first frame, and does not mark where a file ends.
 */
export function shareOutTags(tags: readonly Tag[], lastFrames: readonly number[]): Tag[][] {
  let runs = splitWhere(tags, (tag, before) => tag.from <= before.from);
  // Too many: some tags lie inside a longer one that begins on the same frame.
  if (runs.length > lastFrames.length) {
    runs = splitWhere(
      tags,
      (tag, before) => tag.from < before.from || (tag.from === before.from && tag.to >= before.to),
    );
  }

  const shares = lastFrames.map((): Tag[] => []);
  let file = 0;
  for (const [index, run] of runs.entries()) {
    // Files without tags are passed over, as long as one is left for each later run.
    const candidates = lastFrames.slice(
      file,
      Math.max(0, shares.length - (runs.length - index - 1)),
    );
    const end = Math.max(...run.map(({ to }) => to));
    const exact = candidates.indexOf(end);
    const fitting = candidates.findIndex((last) => last >= end);
    const best = exact >= 0 ? exact : Math.max(fitting, 0);
    // A run that ends in a later file may have begun by filling this one.
    const filling = best > 0 ? run.findIndex(({ to }) => to === candidates[0]) + 1 : 0;
    const own = filling > 0 && run[filling]?.from !== candidates[0]! + 1 ? filling : 0;
    shares[file]?.push(...run.slice(0, own));
    file = Math.min(file + best, shares.length - 1);
    shares[file]!.push(...run.slice(own));
    file++;
  }
  return shares;
}

function splitWhere(tags: readonly Tag[], begins: (tag: Tag, before: Tag) => boolean): Tag[][] {
  const runs: Tag[][] = [];
  for (const [index, tag] of tags.entries()) {
    if (index === 0 || begins(tag, tags[index - 1]!)) runs.push([]);
    runs.at(-1)!.push(tag);
  }
  return runs;
}
