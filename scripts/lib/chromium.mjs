import { chromium } from 'playwright-core';
import { findProgram, run } from './processes.mjs';

const offline = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** The path of a Chromium, which is installed first where that needs no password. */
export function findChromium() {
  const find = () => findProgram('chromium', 'chromium-browser', 'google-chrome');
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
  const packages = ['chromium', 'fonts-dejavu-core', 'fonts-liberation'];
  run('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env });
  return find();
}

/** A blank page in a headless Chromium that reaches only loopback, logged in to `server`. */
export async function openBrowser(server, contextOptions = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', ...offline],
  });
  const context = await browser.newContext({
    permissions: ['clipboard-read', 'clipboard-write'],
    locale: 'en-US',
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
  return { browser, page: await context.newPage() };
}
