import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Frame, Request } from 'playwright-core';
import { discSheet } from './probes/discSheet';
import { useProbes } from './probes/useProbes';
import { eventually, workbench } from './support';

const run = (name: string, argument?: unknown) => workbench.command(`sidecade.${name}`, argument);

async function open(game: string): Promise<Frame> {
  await run(`${game}.open`);
  return workbench.webview(`[data-game="${game}"] main:not([hidden])`);
}

/** Each name as it is given, and as it must be shown. */
const NAMES = [
  ['<img src=x><b>Ada</b>', '<img src=x><b>Ada</b>'],
  ['[Ada](command:sidecade.quit)', '[Ada](command:sidecade.quit)'],
  ['\x1b[2J\x1b[31mAda\x07\u202e', '[2J[31mAda'],
  ['Ada 👩‍💻🎮', 'Ada 👩‍💻🎮'],
  ['A'.repeat(10_000), `${'A'.repeat(39)}…`],
];

describe('Safety', () => {
  useProbes();

  it('refuses malformed page messages by name, and changes nothing', async () => {
    const dots = await open('dots');
    const before = await run('getState');
    for (const [message, refusal] of [
      [{ type: 'dance' }, /"type" must be a known kind of message, not "dance"/],
      [null, /The page's message must be .*, not null/],
      [{ type: 'command' }, /lacks "command"/],
      [{ type: 'command', command: 7 }, /"command" must be text, not 7/],
      [{ type: 'remember', name: [] }, /"name" must be text, not a list/],
      [{ type: 'focus', focused: 'yes' }, /"focused" must be true or false/],
      [{ type: 'command', command: 'workbench.action.closeAllEditors' }, /not one of Sidecade's/],
      [{ type: 'command', command: 'sidecade.dots.move', args: { dx: '1', dy: 0 } }, /The dx must/],
    ] as const) {
      await dots.evaluate((given) => window.probe.post(given), message as unknown);
      await eventually(async () => assert.match(await dots.textContent('.notice'), refusal));
    }
    assert.deepEqual(await run('getState'), before);
  });

  it('refuses malformed settings by name, and keeps the other controls', async () => {
    const dots = await open('dots');
    await run('dots.newGame');
    await workbench.setSettings({ 'sidecade.controls': { dots: { keys: { j: 'sidecade.fly' } } } });
    await eventually(async () => {
      assert.match((await workbench.notifications()).join(), /dots\.keys\.j.*"sidecade\.fly"/);
    });
    await dots.getByRole('grid').press('ArrowRight');
    await dots.getByText('Player[0](1,0)').waitFor();
  });

  it("shows players' names as short text on the page", async () => {
    const table = await open('ticTacToe');
    for (const [given, shown] of NAMES) {
      await run('ticTacToe.newGame', { playerX: given });
      await eventually(async () => {
        assert.equal(await table.textContent('.status'), `${shown} as X to move`);
      });
      assert.equal(await table.locator('img, a, .name *, .status *').count(), 0);
      const overflow = await table.$eval('html', (root) => root.scrollWidth - root.clientWidth);
      assert.equal(overflow, 0);
    }
  });

  it("keeps users' text short and without links in a message", async () => {
    for (const [given] of NAMES) {
      await workbench.command('notifications.clearAll');
      await workbench.setSettings({ 'sidecade.controls': { dots: { keys: { j: given } } } });
      await open('dots');
      // VS Code holds back toasts that come in quick succession, but lists them all.
      await workbench.command('notifications.showList');
      const message = workbench.page.locator(
        '.notifications-center .notification-list-item-message',
      );
      const text = await message.textContent();
      assert.match(text, /Ada|AAA/);
      assert.ok(text.length < 300 && !/[\p{Cc}\p{Bidi_Control}]/u.test(text), text);
      assert.equal(await message.locator('a, img, b').count(), 0);

      const refusal = await run('ticTacToe.newGame', { computer: given }).catch((e) => e.message);
      assert.ok(refusal.length < 300 && !/\]\(|\p{Cc}/u.test(refusal), refusal);
    }
  });

  it("shows players' names as short text in the terminal", async () => {
    for (const [[playerX, shownX], [playerO, shownO]] of [NAMES.slice(1, 3), NAMES.slice(3)]) {
      await run('ticTacToe.playInTerminal', { playerX, playerO });
      const shows = (name: string) =>
        eventually(async () => {
          const text = await workbench.terminalText();
          assert.ok(text.includes(name) && text.length < 2000, text);
          return text;
        });
      await shows(shownX);
      await workbench.inHost(({ window }) => window.activeTerminal.sendText('1 1\r', false));
      // Had the escape code worked, it would have cleared the first name away.
      assert.ok((await shows(shownO)).includes(shownX));
      await workbench.command('workbench.action.terminal.kill');
    }
  });

  it('loads nothing, under a policy that forbids the network', async () => {
    let visits = 0;
    const server = createServer((_, response) => response.end(String(++visits)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const requests: Request[] = [];
    const note = (request: Request) => requests.push(request);
    workbench.page.on('request', note);
    try {
      for (const game of ['dots', 'ticTacToe', 'sprite']) {
        const page = await open(game);
        if (game === 'sprite') {
          await run('sprite.openSheet', { path: workbench.writeFile('csp.png', discSheet(2, 1)) });
          await run('sprite.closeSheet');
        }
        const policy = await page.getAttribute('meta[http-equiv]', 'content');
        assert.match(policy, /^default-src 'none';.* script-src 'nonce-\w{16,}';/);
        assert.doesNotMatch(policy, /unsafe|connect-src|img-src(?! data:;)|frame-src/);
        const own = /\/fake\.html\?|^blob:/;
        const loaded = requests.filter((each) => each.frame() === page).map((each) => each.url());
        assert.deepEqual(
          loaded.filter((url) => !own.test(url)),
          [],
        );

        assert.deepEqual(workbench.errors, []);
        const refused = await page.evaluate((url) => {
          void fetch(url, { mode: 'no-cors' }).catch(() => undefined);
          return new Promise((resolve) => {
            document.addEventListener('securitypolicyviolation', (e) =>
              resolve(e.effectiveDirective),
            );
          });
        }, address);
        assert.equal(refused, 'connect-src');
        await run('quit');
        await eventually(() => page.isDetached());
        // The browser logs what it refused.
        workbench.errors.length = 0;
      }
    } finally {
      workbench.page.off('request', note);
      server.close();
    }
    assert.equal(visits, 0);
  });
});
