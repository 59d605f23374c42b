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
    const skipped = bestFit(run, candidates);
    const own = skipped > 0 ? countFilling(run, candidates[0]!) : 0;
    shares[file]?.push(...run.slice(0, own));
    file = Math.min(file + skipped, shares.length - 1);
    shares[file++]!.push(...run.slice(own));
  }
  return shares;
}

/** The first file that ends where the tags do, or else the first that is long enough. */
function bestFit(run: readonly Tag[], lastFrames: readonly number[]): number {
  const end = Math.max(...run.map(({ to }) => to));
  if (lastFrames.includes(end)) return lastFrames.indexOf(end);
  return Math.max(
    0,
    lastFrames.findIndex((last) => last >= end),
  );
}

/** How many of the first tags fill a shorter file, if the next one does not carry on from them. */
function countFilling(run: readonly Tag[], lastFrame: number): number {
  const count = run.findIndex(({ to }) => to === lastFrame) + 1;
  return run[count]?.from === lastFrame + 1 ? 0 : count;
}

function splitWhere(tags: readonly Tag[], begins: (tag: Tag, before: Tag) => boolean): Tag[][] {
  const runs: Tag[][] = [];
  for (const [index, tag] of tags.entries()) {
    if (index === 0 || begins(tag, tags[index - 1]!)) runs.push([]);
    runs.at(-1)!.push(tag);
  }
  return runs;
}
