// What the tests of the games do over and over.
import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import type { GameName } from '../../src/protocol/games';
import { eventually, workbench } from './support';

export function run(name: string, ...args: unknown[]) {
  return workbench.command(`sidecade.${name}`, ...args);
}

export async function stateOf(game: GameName) {
  return (await run('getState'))[game];
}

/** Waits until the game's state has these fields. */
export async function expectState(game: GameName, expected: object): Promise<void> {
  await eventually(async () => {
    const state = await stateOf(game);
    assert.deepEqual(state, { ...state, ...expected });
  });
}

/** Resolves once the host has heard all that the window has sent, and the window its answer. */
export async function settle(): Promise<void> {
  await workbench.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  await workbench.command('noop');
  await workbench.command('noop');
}

/** The game's page, once it is drawn and has the keyboard. */
export async function focused(
  game: GameName,
  window: Pick<typeof workbench, 'game'> = workbench,
): Promise<Frame> {
  const page = await eventually(async () => {
    const frame = await window.game(game);
    const isReady = () => document.hasFocus() && document.activeElement !== document.body;
    assert.ok(await frame.evaluate(isReady), `${game} does not have the keyboard.`);
    return frame;
  });
  await settle();
  return page;
}

/** Opens a game, runs the command that sets it up, and returns its page. */
export async function enter(game: GameName, setUp: string, ...args: unknown[]): Promise<Frame> {
  await workbench.blurIsKnown();
  await run(`${game}.open`);
  await run(`${game}.${setUp}`, ...args);
  return focused(game);
}

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) {
    // These may give a page the keyboard.
    if (/^(Enter|Escape|F\d|ControlOrMeta\+[2-9])$/.test(key)) await workbench.blurIsKnown();
    await workbench.page.keyboard.press(key);
  }
}

export async function shows(page: Frame, selector: string, text: string | RegExp): Promise<void> {
  await eventually(async () => {
    const shown = await page.locator(selector).innerText();
    if (typeof text === 'string') assert.equal(shown, text);
    else assert.match(shown, text);
  });
}

/** Waits until the editor groups hold these tabs. */
export async function expectTabs(expected: string[][]): Promise<void> {
  await eventually(async () => {
    const labels = await workbench.inHost(({ window }) =>
      window.tabGroups.all.map(({ tabs }) => tabs.map(({ label }) => label)),
    );
    assert.deepEqual(labels, expected);
  });
}

export async function expectKeyboardInFile(name: string): Promise<void> {
  await workbench.page.locator(`.monaco-editor[data-uri$="/${name}"]:focus-within`).waitFor();
  await workbench.blurIsKnown();
}

export async function expectKeyboardInTerminal(): Promise<void> {
  await workbench.page.locator('.xterm-helper-textarea:focus').waitFor({ state: 'attached' });
  await workbench.blurIsKnown();
}

/** Starts a terminal that only echoes, so that typed keys run nothing. */
export async function openEchoTerminal(): Promise<void> {
  await workbench.inHost(({ window, EventEmitter }) => {
    const echo = new EventEmitter<string>();
    const handleInput = (data: string) => echo.fire(data);
    const open = () => echo.fire('> ');
    const pty = { onDidWrite: echo.event, open, close: () => echo.dispose(), handleInput };
    window.createTerminal({ name: 'Echo', pty }).show();
  });
  await workbench.page.locator('.xterm-rows', { hasText: '>' }).waitFor();
  await expectKeyboardInTerminal();
}

/** The arrow keys of a route such as "RRD". */
export function arrows(route: string): string[] {
  const names = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
  return [...route].map((letter) => names[letter]);
}
