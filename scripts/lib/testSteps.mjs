import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { findChromium } from './chromium.mjs';
import { environmentsFor } from './environments.mjs';
import { findVsCode } from './findVsCode.mjs';
import { temporaryFolder } from './paths.mjs';

const cached = ['--cache', '--cache-strategy=content'];

/** These tools spend much of their time collecting garbage in Node's usual small nursery. */
const check = (name, ...args) => ({ name, args: ['--max-semi-space-size=64', ...args] });

const checks = [
  check('format', 'node_modules/prettier/bin/prettier.cjs', '--check', ...cached, '.'),
  check(
    'lint',
    'node_modules/eslint/bin/eslint.js',
    '--max-warnings=0',
    ...cached,
    '--cache-location=node_modules/.cache/eslint/',
    '.',
  ),
  ...['domain', 'host', 'webview'].map((part) =>
    check(
      `types (${part})`,
      'node_modules/typescript/bin/tsc',
      ...['--project', `src/${part}`, '--incremental'],
      ...['--tsBuildInfoFile', `node_modules/.cache/tsc/${part}.json`],
    ),
  ),
];

const mocha = [
  'node_modules/mocha/bin/mocha.js',
  '--reporter=./scripts/lib/CountingReporter.cjs',
  '--exit',
];

const countsFolder = temporaryFolder();

/** A step that runs tests, and leaves their counts in a file. */
function testStep(name, args) {
  const counts = join(countsFolder, randomUUID());
  return { name, args, counts, env: { SIDECADE_COUNTS: counts } };
}

/** The steps that need no VS Code. */
export function plainSteps({ files, options, withChecks }) {
  const unit = files.unit ? [testStep('unit', [...mocha, ...options, ...files.unit])] : [];
  return [...(withChecks ? checks : []), ...unit];
}

/**
 * The steps that run in VS Code, as lanes. What they share is installed here, so that they
 * do not race to do it.
 */
export async function vsCodeLanes({ files, options }) {
  const environments = files.extension ? environmentsFor(files.extension) : [];
  const releases = environments.map(({ release }) => release);
  if (files.workbench) releases.push('current');
  const routes = [];
  for (const release of new Set(releases)) routes.push((await findVsCode(release)).route);
  if (routes.includes('server')) findChromium({ lean: true });

  const extension = environments.map((environment) =>
    testStep(`extension (${environment.name})`, [
      'scripts/lib/runExtensionTests.mjs',
      JSON.stringify([environment, files.extension, options]),
    ]),
  );
  if (!files.workbench) return [extension];

  const workbench = testStep('workbench', [...mocha, ...options, ...files.workbench]);
  // Windows on a desktop would take the keyboard from each other.
  return routes.includes('desktop') ? [[], [...extension, workbench]] : [extension, [workbench]];
}
