import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { buildCopy, manifest } from './build.mjs';
import { desktopTestOptions } from './desktop.mjs';
import { findVsCode } from './findVsCode.mjs';
import { leanSettings } from './leanServer.mjs';
import { root } from './paths.mjs';
import { createProfile } from './profile.mjs';

/** Runs test files inside a clean VS Code, and resolves to mocha's counts. */
export async function runInVsCode(environment, files, args) {
  const vsCode = await findVsCode(environment.release);
  // In a browser VS Code saves after a second, which a slow test would see.
  const profile = createProfile({ ...leanSettings, 'files.autoSave': 'off' });
  const extension = buildCopy();
  if (environment.host === 'web') {
    // With only a `browser` entry, an extension runs in the web worker host.
    const webManifest = { ...manifest, main: undefined, extensionKind: undefined };
    writeFileSync(join(extension, 'package.json'), JSON.stringify(webManifest));
  }

  const counts = join(profile.home, 'counts.json');
  const suite = join(extension, 'suite.js');
  // runTests turns workspace trust off, which only the code-server launcher can undo.
  const trusted = environment.trusted || vsCode.route === 'desktop';
  await bundleSuite(suite, files, {
    environment: { ...environment, trusted },
    scratch: pathToFileURL(profile.workspace).pathname,
    counts: pathToFileURL(counts).pathname,
    mocha: mochaOptions(args),
  });

  const options = desktopTestOptions({
    vscodeExecutablePath: vsCode.route === 'desktop' ? vsCode.path : launcher(profile.home),
    extensionDevelopmentPath: extension,
    extensionTestsPath: suite,
    launchArgs: [...(environment.folder ? [profile.workspace] : []), ...profile.flags],
    extensionTestsEnv: {
      SIDECADE_LAUNCH: JSON.stringify({ folder: vsCode.path, home: profile.home, trusted }),
    },
  });
  const failure = await runTests(options).catch((error) => error);

  const stats = existsSync(counts) && JSON.parse(readFileSync(counts, 'utf8'));
  if (!stats || (failure && stats.failures === 0)) throw new Error('The suite did not finish.');
  return stats;
}

function mochaOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      grep: { type: 'string', short: 'g' },
      fgrep: { type: 'string', short: 'f' },
      invert: { type: 'boolean', short: 'i' },
      bail: { type: 'boolean', short: 'b' },
      timeout: { type: 'string', short: 't', default: '60000' },
    },
  });
  return values;
}

/** The web host loads a single file, so mocha and the tests become one bundle for every host. */
async function bundleSuite(outfile, files, settings) {
  const loads = files.map((file) => `require(${JSON.stringify(file)});`).join('\n');
  const contents = `const { runSuite } = require('./runSuite');
    exports.run = () => runSuite(() => { ${loads} });`;
  await build({
    stdin: { contents, resolveDir: join(root, 'test/extension/support') },
    outfile,
    bundle: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    external: ['vscode'],
    alias: { 'node:assert/strict': join(root, 'test/extension/support/strictAssert.cjs') },
    define: { SUITE_SETTINGS: JSON.stringify(settings) },
    // What the assert package and mocha's browser build expect to find.
    banner: {
      js: 'var process = { env: {}, browser: true, emitWarning() {} }, global = globalThis;',
    },
    logLevel: 'error',
  });
}

/** An executable that takes desktop VS Code's test arguments, and runs them in code-server. */
function launcher(home) {
  const path = join(home, 'code');
  const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
  const command = [process.execPath, join(root, 'scripts/lib/testLauncher.mjs')].map(quote);
  writeFileSync(path, `#!/bin/sh\nexec ${command.join(' ')} "$@"\n`);
  chmodSync(path, 0o700);
  return path;
}
