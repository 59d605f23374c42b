// How desktop VS Code is started on each system.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { ending, quoteForCmd, startProgram } from './processes.mjs';

/**
 * `env` without what another VS Code's terminal or debugger put there, which would start this one
 * as plain Node, hand the command to that window, or use that profile. Those variables stay as
 * `undefined`, so that they are also gone where the result is merged over `process.env`.
 */
export function desktopEnvironment(env = process.env) {
  const inherited = Object.keys(env).filter((name) =>
    /^(VSCODE_|ELECTRON_RUN_AS_NODE$|NODE_OPTIONS$)/i.test(name),
  );
  return {
    ...env,
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    // In WSL, the `code` command would wait for an answer.
    DONT_PROMPT_WSL_INSTALL: '1',
  };
}

export function desktopFlags(platform = process.platform) {
  return [
    // The sandbox of an unpacked copy needs user namespaces, which Ubuntu denies from 24.04 on.
    ...(platform === 'linux' ? ['--no-sandbox'] : []),
    // The system's keychain would ask for a password.
    '--use-inmemory-secretstorage',
    '--disable-updates',
    '--skip-welcome',
    '--skip-release-notes',
  ];
}

/** Options for test-electron's `runTests`, which on Windows hands them to a shell as they are. */
export function desktopTestOptions(options, platform = process.platform) {
  const quote = (word) => (platform === 'win32' ? quoteForCmd(word) : word);
  return {
    ...options,
    extensionDevelopmentPath: quote(options.extensionDevelopmentPath),
    extensionTestsPath: quote(options.extensionTestsPath),
    launchArgs: [...options.launchArgs, '--use-inmemory-secretstorage'].map(quote),
    extensionTestsEnv: { ...desktopEnvironment(), ...options.extensionTestsEnv },
  };
}

/**
 * Runs VS Code until it is closed, and calls `onOpen` once the file `signOfLife` exists.
 * Rejects with its exit code and output if it ends before that, or fails later.
 */
export async function openDesktop(executable, flags, signOfLife, onOpen) {
  const { child } = startProgram(executable, [...flags, ...desktopFlags()], {
    env: desktopEnvironment(),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text) => (output = (output + text).slice(-10_000)));
  }
  const poll = setInterval(() => {
    if (!existsSync(signOfLife)) return;
    clearInterval(poll);
    onOpen();
  }, 100);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const [code, signal] = await once(child, 'exit').finally(() => clearInterval(poll));

  // Its last words may still be in the pipes, which a helper that outlives it can hold open.
  await Promise.race([closed, delay(500, undefined, { ref: false })]);
  for (const stream of streams) stream.destroy();
  const opened = existsSync(signOfLife);
  if (opened && code === 0) return;
  const when = opened ? '' : ' before it opened a window';
  const printed = output.trim() ? `It printed:\n${output}` : 'It printed nothing.';
  throw new Error(`VS Code ended with ${ending(code, signal)}${when}. ${printed}`);
}
