// Logistic regression over rankings: makes the good proposals of each sheet the likely ones.

export interface Example {
  /** How much the sheet counts. */
  readonly share: number;
  /** The traits of each proposal, and how good it is: about 1 at best. */
  readonly proposals: readonly { traits: Record<string, number>; quality: number }[];
}

const STEPS = 400;
const SHRINKAGE = 0.0005;
/** A proposal that is worse than the best by this much is worth about a third of it. */
const TOLERANCE = 0.06;

export function fitWeights(examples: readonly Example[], names: readonly string[]): number[] {
  const total = examples.reduce((sum, { share }) => sum + share, 0);
  const sheets = examples.map(({ share, proposals }) => {
    const best = Math.max(...proposals.map(({ quality }) => quality));
    return {
      share: share / total,
      rows: proposals.map(({ traits }) => Float64Array.from(names, (name) => traits[name] ?? 0)),
      worth: proposals.map(({ quality }) => Math.exp((quality - best) / TOLERANCE)),
    };
  });
  const [weights, speed, size] = [0, 1, 2].map(() => new Float64Array(names.length));
  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight) => -SHRINKAGE * weight);
    for (const { share, rows, worth } of sheets) {
      const odds = rows.map((row) => Math.exp(dot(row, weights)));
      const all = odds.reduce((sum, each) => sum + each);
      const good = dot(odds, worth);
      rows.forEach((row, at) => {
        const pull = share * odds[at] * (worth[at] / good - 1 / all);
        for (let i = 0; i < row.length; i++) slope[i] += pull * row[i];
      });
    }
    // Adam's rule, so that a rare trait moves as fast as a common one.
    slope.forEach((pull, i) => {
      speed[i] += 0.1 * (pull - speed[i]);
      size[i] += Math.max(0.01, 1 / step) * (pull ** 2 - size[i]);
      weights[i] += (0.3 * (1 - step / STEPS) * speed[i]) / (Math.sqrt(size[i]) + 1e-9);
    });
  }
  return [...weights];
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
