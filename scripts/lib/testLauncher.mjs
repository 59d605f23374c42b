// Stands in for desktop VS Code under @vscode/test-electron: the same arguments, output and exit
// code, from code-server in a headless Chromium.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { openBrowser } from './chromium.mjs';
import { windowAddress } from './codeServer.mjs';
import { startLeanServer } from './leanServer.mjs';
import { main } from './processes.mjs';

const silenceLimit = 180_000;

/** The workbench's own log comes down the same channel as the tests' report. */
const chatter = new RegExp(
  [
    '^Resolv\\w+ connection token',
    '^Creating a socket',
    '^Creation of workbench contribution',
    '^\\[(Service Worker|reconnection-grace-time)\\]',
    '^ChatSessionStore',
    '^\\[DefaultAccount\\]',
    '^No search provider registered',
    'additional builtin extensions',
    '^Extension host .* is (un)?responsive',
  ].join('|'),
);

function giveUp(reason) {
  console.error(reason);
  process.exit(1);
}

main(async () => {
  const { folder, home, trusted } = JSON.parse(process.env.SIDECADE_LAUNCH);
  const { values, positionals } = parseArgs({ strict: false });
  const flags = ['user-data-dir', 'extensions-dir'].map((name) => `--${name}=${values[name]}`);
  if (trusted) flags.push('--disable-workspace-trust');

  const watchdog = setTimeout(giveUp, silenceLimit, 'VS Code has stopped reporting.');
  const server = await startLeanServer(folder, home, flags);
  const { browser, page } = await openBrowser(server, {
    lean: true,
    viewport: { width: 800, height: 600 },
  });
  page.on('crash', () => giveUp('The workbench page crashed.'));

  // The workbench calls these two when they exist.
  await page.exposeFunction('codeAutomationLog', (_type, args) => {
    if (chatter.test(args[0])) return;
    watchdog.refresh();
    console.log(...args);
  });
  await page.exposeFunction('codeAutomationExit', async (code) => {
    await browser.close();
    process.exit(code);
  });

  const remote = (path) =>
    `vscode-remote://${new URL(server.address).host}${pathToFileURL(path).pathname}`;
  const payload = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
    name,
    remote(values[name]),
  ]);
  const address = windowAddress(server, positionals[0], { payload: JSON.stringify(payload) });
  await page.goto(address, { timeout: silenceLimit });
});
