import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { atExit } from './processes.mjs';

/**
 * The program, arguments and options that run the code-server in `folder` on its own Node, with
 * its files under `home` and no marketplace.
 */
export function codeServerCommand(folder, home, flags, variables = {}) {
  // Started from a VS Code terminal, it would otherwise hand the request to that VS Code.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|NODE_OPTIONS$|(HASHED_)?PASSWORD$|PORT$)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: join(folder, 'bin') + delimiter + process.env.PATH,
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_DATA_HOME: join(home, 'share'),
    XDG_RUNTIME_DIR: home,
    EXTENSIONS_GALLERY: '{}',
    ...variables,
  };
  return [join(folder, 'bin/node'), [join(folder, 'share/code-server'), ...flags], { env }];
}

/**
 * Serves a workbench on a free loopback port until `stop` is called or this process ends.
 * It always has a password, since a workbench has a terminal.
 */
export async function startCodeServer(folder, home, flags, variables = {}) {
  const password = randomBytes(12).toString('hex');
  // Given the password itself, it runs Argon2 for every request. A random one needs no slow hash.
  const hashed = createHash('sha256').update(password).digest('hex');
  const serve = ['--bind-addr=127.0.0.1:0', '--auth=password', '--ignore-last-opened'];
  const offline = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const [program, args, options] = codeServerCommand(
    folder,
    home,
    [...serve, ...offline, ...flags],
    { ...variables, HASHED_PASSWORD: hashed },
  );
  // In a process group of its own, so that one signal also ends its extension hosts.
  const server = spawn(program, args, { ...options, detached: true, stdio: 'pipe' });
  let stopped = false;
  const stop = () => {
    if (stopped) return;
    stopped = true;
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch {
      // The group has already gone.
    }
  };
  atExit(stop);

  const address = await new Promise((resolve, reject) => {
    let log = '';
    const read = (text) => {
      log = (log + text).slice(-10_000);
      const match = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(log);
      if (match) resolve(match[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`code-server did not start.\n${log}`)));
  });
  return { address, password, stop };
}

/** The address of a window on `folder`, or of an empty one without it. */
export function windowAddress(server, folder, query = {}) {
  const contents = folder ? { folder } : { ew: 'true' };
  return `${server.address}/?${new URLSearchParams({ ...contents, ...query })}`;
}
