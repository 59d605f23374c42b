/** A pixel as `wordsOf` has it, and how many there are of it. */
type Tally = readonly [colour: number, count: number];

/** Colours that one entry of the palette stands for. */
interface Group {
  readonly members: readonly Tally[];
  readonly mean: number[];
  /** The channel in which they differ most, and the sum of their squared errors in it. */
  readonly channel: number;
  readonly error: number;
}

export interface Palette {
  /** Each as red, green and blue. */
  readonly colours: number[][];
  readonly indexOf: Map<number, number>;
}

/**
 * The colours themselves if there are no more than `most`. Otherwise the group with the largest
 * error is split at its mean, again and again, and each group's mean stands for it.
 */
export function choosePalette(counts: ReadonlyMap<number, number>, most: number): Palette {
  const tallies = [...counts];
  const groups = counts.size > most ? [groupOf(tallies)] : tallies.map((each) => groupOf([each]));
  while (groups.length < Math.min(counts.size, most)) {
    groups.sort((a, b) => a.error - b.error);
    const { members, mean, channel } = groups.pop()!;
    const isLow = ([colour]: Tally): boolean => levelOf(colour, channel) <= mean[channel]!;
    groups.push(groupOf(members.filter(isLow)), groupOf(members.filter((each) => !isLow(each))));
  }
  const indexOf = new Map<number, number>();
  groups.forEach(({ members }, index) => members.forEach(([colour]) => indexOf.set(colour, index)));
  return { colours: groups.map(({ mean }) => mean.map(Math.round)), indexOf };
}

function groupOf(members: readonly Tally[]): Group {
  const sumOf = (value: (colour: number) => number): number =>
    members.reduce((sum, [colour, count]) => sum + count * value(colour), 0);
  const pixels = sumOf(() => 1);
  const mean = [0, 1, 2].map((channel) => sumOf((colour) => levelOf(colour, channel)) / pixels);
  const errors = mean.map((level, channel) =>
    sumOf((colour) => (levelOf(colour, channel) - level) ** 2),
  );
  const error = Math.max(...errors);
  return { members, mean, channel: errors.indexOf(error), error };
}

function levelOf(colour: number, channel: number): number {
  return (colour >> (8 * channel)) & 255;
}
