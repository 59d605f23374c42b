import { existsSync, readFileSync } from 'node:fs';

/**
 * The last lines of `npm test`, from the steps that ran. A failed check and a crash each count as
 * one failure, and so does a step without tests, unless `isNarrowed` and another step had some.
 */
export function summarize(results, isNarrowed) {
  const outcomes = results.map((result) => ({ ...result, ...outcomeOf(result, isNarrowed) }));
  const lines = outcomes.map(({ name, text, seconds }) => `${name}: ${text} (${seconds} s)`);
  const sum = (field) => outcomes.reduce((total, outcome) => total + (outcome[field] ?? 0), 0);
  let [passed, failed] = [sum('passes'), sum('failures')];
  if (passed + failed === 0) {
    lines.push('No test ran.');
    failed++;
  }
  // A long log is often cut to its end, so the failures are named there again.
  const causes = outcomes.flatMap(({ name, causes = [] }) =>
    causes.slice(0, 5).map((cause) => `${name}: ${cause.split('\n', 20).join('\n')}\n`),
  );
  lines.unshift(...causes);
  return { text: `${lines.join('\n')}\n\n${passed} passed, ${failed} failed`, failed };
}

function outcomeOf({ succeeded, counts }, isNarrowed) {
  if (!counts) return succeeded ? { text: 'ok' } : { text: 'FAILED', failures: 1 };
  const stats = existsSync(counts) ? JSON.parse(readFileSync(counts, 'utf8')) : {};
  const { passes, failures, causes } = stats;
  if (failures === undefined || (!succeeded && failures === 0)) {
    return { text: 'FAILED, it did not finish', failures: 1 };
  }
  if (passes + failures === 0 && !isNarrowed) return { text: 'FAILED, no test ran', failures: 1 };
  return { text: `${passes} passing, ${failures} failing`, passes, failures, causes };
}
