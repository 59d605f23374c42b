/** For each step, the best state and how much better it is than any other. */
export interface Verdict {
  readonly state: number;
  readonly lead: number;
}

/**
 * Gives each step a state, so that the scores less the cost of each change of state come to the
 * most (the Viterbi algorithm, run both ways). Entering a state at the first step costs the same,
 * except for state 0.
 */
export function bestRun(
  scores: readonly (readonly number[])[],
  costs: readonly number[],
): Verdict[] {
  let totals = costs.map((cost, state) => (state === 0 ? 0 : -cost));
  const before = scores.map((step, at) => {
    const best = at === 0 ? -Infinity : Math.max(...totals);
    return (totals = totals.map(
      (total, state) => step[state]! + Math.max(total, best - costs[state]!),
    ));
  });

  let after = costs.map(() => 0);
  const verdicts: Verdict[] = [];
  for (let at = scores.length - 1; at >= 0; at--) {
    const whole = after.map((rest, state) => rest + before[at]![state]!);
    const best = Math.max(...whole);
    const state = whole.indexOf(best);
    verdicts[at] = { state, lead: best - Math.max(...whole.with(state, -Infinity)) };
    const staying = after.map((rest, each) => rest + scores[at]![each]!);
    const changing = Math.max(...staying.map((total, each) => total - costs[each]!));
    after = staying.map((total) => Math.max(total, changing));
  }
  return verdicts;
}
