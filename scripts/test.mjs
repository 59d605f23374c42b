// npm test: the checks, then the three layers of tests.
// node scripts/test.mjs LAYER [FILES] [MOCHA OPTIONS]: one layer alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installDependencies } from './lib/dependencies.mjs';
import { root, temporaryFolder } from './lib/paths.mjs';
import { main, npm, run } from './lib/processes.mjs';

const shown = { cwd: root, stdio: 'inherit' };

const checks = {
  format: () =>
    run(process.execPath, ['node_modules/prettier/bin/prettier.cjs', '--check', '.'], shown),
  lint: () => run(npm, ['run', '--silent', 'lint'], shown),
  types: () => run(npm, ['run', '--silent', 'typecheck'], shown),
};

const layers = {
  unit: (files, options) => step('unit', () => runMocha(files, options)),
  extension: async (files, options) => {
    const { environments, runInVsCode } = await import('./lib/extensionTests.mjs');
    for (const environment of environments()) {
      await step(`extension (${environment.name})`, () => runInVsCode(environment, files, options));
    }
  },
  workbench: (files, options) => step('workbench', () => runMocha(files, options)),
};

const total = { passed: 0, failed: 0 };
const summary = [];

/** Runs a check, or tests that resolve to their counts. A step that breaks counts as a failure. */
async function step(name, action) {
  console.log(`\n== ${name}`);
  const start = Date.now();
  let outcome = 'ok';
  try {
    const counts = await action();
    if (!(name in checks)) {
      if (counts.passes + counts.failures === 0) throw new Error('No test ran.');
      total.passed += counts.passes;
      total.failed += counts.failures;
      outcome = `${counts.passes} passing, ${counts.failures} failing`;
    }
  } catch (error) {
    console.error(error.message.trim());
    total.failed++;
    outcome = 'FAILED';
  }
  summary.push(`${name}: ${outcome} (${Math.round((Date.now() - start) / 1000)} s)`);
}

function runMocha(files, options) {
  if (files.length === 0) throw new Error('No test file was found.');
  const counts = join(temporaryFolder(), 'counts.json');
  const mocha = [
    'node_modules/mocha/bin/mocha.js',
    '--reporter=./scripts/lib/CountingReporter.cjs',
  ];
  const { status } = spawnSync(process.execPath, [...mocha, '--exit', ...options, ...files], {
    ...shown,
    env: { ...process.env, SIDECADE_COUNTS: counts },
  });
  const stats = existsSync(counts) && JSON.parse(readFileSync(counts, 'utf8'));
  if (!stats || (status !== 0 && stats.failures === 0)) throw new Error('Mocha crashed.');
  return stats;
}

/** The files among `args`, or else all the layer's test files. */
function testFiles(layer, args) {
  if (args.some(isTestFile)) return args.filter(isTestFile).map((file) => resolve(file));
  const folder = join(root, 'test', layer);
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names
    .filter(isTestFile)
    .sort()
    .map((name) => join(folder, name));
}

function isTestFile(name) {
  return name.endsWith('.test.ts');
}

main(async () => {
  const args = process.argv.slice(2);
  const only = Object.hasOwn(layers, args[0]) ? args.shift() : undefined;
  if (!only && args.length > 0) {
    throw new Error(`Name a layer first (${Object.keys(layers).join(', ')}), not "${args[0]}".`);
  }
  installDependencies();

  if (!only) for (const [name, check] of Object.entries(checks)) await step(name, check);
  const options = args.filter((arg) => !isTestFile(arg));
  for (const layer of only ? [only] : Object.keys(layers)) {
    await layers[layer](testFiles(layer, args), options);
  }
  console.log(`\n${summary.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
  process.exitCode = total.failed > 0 ? 1 : 0;
});
