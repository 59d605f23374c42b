import { readFileSync } from 'node:fs';

/** One with a `mark` runs only the tests that have it in their title, or in a suite's. */
const all = [
  { name: 'node', release: 'current', host: 'node', folder: true, trusted: true },
  { name: 'web', release: 'current', host: 'web', folder: false, trusted: true, mark: '@web' },
  {
    name: 'oldest',
    release: 'oldest',
    host: 'node',
    folder: true,
    trusted: false,
    mark: '@oldest',
  },
];

/** Where these extension tests run. One that SIDECADE_ENVIRONMENT names runs them all, alone. */
export function environmentsFor(files) {
  const wanted = process.env.SIDECADE_ENVIRONMENT;
  if (!wanted) {
    const text = files.map((file) => readFileSync(file, 'utf8')).join();
    return all.filter(({ mark }) => !mark || text.includes(mark));
  }
  const chosen = all.find(({ name }) => name === wanted);
  if (chosen) return [{ ...chosen, mark: undefined }];
  throw new Error(`SIDECADE_ENVIRONMENT must be one of ${all.map(({ name }) => name).join(', ')}.`);
}
