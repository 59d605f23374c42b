import { chromium } from 'playwright-core';
import { installedBrowser } from './browserPaths.mjs';
import { temporaryFolder } from './paths.mjs';
import { findProgram, run } from './processes.mjs';

const offline = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/**
 * The path of a Chromium, which is installed first where that needs no password. `lean` prefers the
 * build that has no browser window round the page.
 */
export function findChromium({ lean = false } = {}) {
  const shell = 'chromium-headless-shell';
  const find = () => (lean && findProgram(shell)) || installedBrowser();
  const found = process.env.SIDECADE_CHROMIUM || find();
  if (found) return found;
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) {
    throw new Error(
      'Chromium is needed to drive code-server. Install it (on Debian: sudo apt-get install ' +
        'chromium), or set SIDECADE_CHROMIUM to the path of a Chromium or Chrome.',
    );
  }
  console.log('Installing Chromium with apt-get');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update'], { env });
  const packages = [lean ? shell : 'chromium', 'fonts-dejavu-core', 'fonts-liberation'];
  run('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env });
  return find();
}

/** A blank page in a headless Chromium that reaches only loopback, logged in to `server`. */
export async function openBrowser(server, { lean = false, ...contextOptions } = {}) {
  const executablePath = findChromium({ lean });
  // The headless shell can do without processes that talk to each other, which saves an eighth.
  const single = executablePath.includes('headless-shell') ? ['--single-process'] : [];
  // With a profile on disk, as a private one caches no large file.
  const context = await chromium.launchPersistentContext(temporaryFolder(), {
    executablePath,
    // The cache has room for the workbench's compiled script, which then outlasts a reload.
    args: ['--disable-gpu', '--disk-cache-size=1000000000', ...single, ...offline],
    permissions: ['clipboard-read', 'clipboard-write'],
    locale: 'en-US',
    // code-server would compress its 16 MB script for each window.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    ...contextOptions,
  });
  // Playwright's own requests would go through any proxy that the environment names.
  const login = await fetch(`${server.address}/login`, {
    method: 'POST',
    body: new URLSearchParams({ password: server.password }),
    redirect: 'manual',
  });
  const [, name, value] = /^([^=]+)=([^;]*)/.exec(login.headers.get('set-cookie'));
  await context.addCookies([{ name, value, url: server.address }]);
  return { browser: context.browser(), page: context.pages()[0] };
}
