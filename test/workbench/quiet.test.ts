import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { discSheet } from './probes/discSheet';
import { heldByHost } from './probes/hostProbe';
import { heldByPage, watchPage } from './probes/pageProbe';
import { useProbes } from './probes/useProbes';
import { eventually, workbench } from './support';

const run = (name: string, argument?: unknown) => workbench.command(`sidecade.${name}`, argument);

async function open(game: string): Promise<Frame> {
  await run(`${game}.open`);
  return workbench.webview(`[data-game="${game}"] main:not([hidden])`);
}

async function play(mode: string): Promise<void> {
  if ((await run('sprite.setMode', { mode })).paused) await run('sprite.togglePause');
}

/** With no timer set on either side, nothing can wake them but the user. */
async function expectRest(page: Frame): Promise<void> {
  await eventually(async () => {
    assert.deepEqual(await watchPage(page, 150), { messages: 0, wakeUps: 0, frameChanges: 0 });
    const { timers } = await heldByPage(page);
    const inHost = (await heldByHost(workbench)).timers;
    assert.deepEqual({ timers, inHost }, { timers: 0, inHost: 0 });
  });
}

/** What the page does over the next `changes` changes of frame. */
async function watchFrames(page: Frame, changes: number) {
  const read = () =>
    page.evaluate(() => {
      const { messages, wakeUps, frameChanges } = window.probe;
      return [messages, wakeUps, frameChanges];
    });
  const before = await read();
  return eventually(async () => {
    const [messages, wakeUps, frameChanges] = (await read()).map((now, at) => now - before[at]);
    assert.ok(frameChanges >= changes, 'The sprite does not play.');
    return { messages, wakeUps, frameChanges };
  });
}

describe('Quiet', () => {
  useProbes();

  it('sends a new page nothing, since its HTML holds its controls and its view', async () => {
    await run('dots.open');
    await run('quit');
    const page = await open('ticTacToe');
    await expectRest(page);
    const received = await page.evaluate(() => window.probe.received);
    assert.deepEqual(received, []);
  });

  it('rests after a win in Dots', async () => {
    const dots = await open('dots');
    await run('dots.newGame');
    for (let dot = 0; dot < 3; dot++) await run('dots.move', { dx: 1, dy: 1 });
    await dots.locator('.happy').waitFor();
    await expectRest(dots);
  });

  it("rests after the computer's reply", async () => {
    const table = await open('ticTacToe');
    await run('ticTacToe.newGame', { computer: 'X', level: 'best', seed: 1 });
    await table.locator('.taken').waitFor();
    await expectRest(table);
  });

  it('rests when the sprite is still or paused, also with a sheet', async () => {
    const sprite = await open('sprite');
    await play('still');
    await expectRest(sprite);
    await run('sprite.openSheet', { path: workbench.writeFile('quiet.png', discSheet(4, 1)) });
    await expectRest(sprite);
    await run('sprite.closeSheet');
    await play('running');
    await run('sprite.togglePause');
    await expectRest(sprite);
    await run('sprite.togglePause');
  });

  it('plays without messages, and in place wakes once per change of frame', async () => {
    await run('sprite.closeSheet');
    const sprite = await open('sprite');
    await play('still');
    await expectRest(sprite);
    for (const mode of ['running', 'animated']) {
      await play(mode);
      await watchFrames(sprite, 2);
      const { messages, wakeUps, frameChanges } = await watchFrames(sprite, 8);
      assert.equal(messages, 0);
      // A stall of one whole cycle wakes the page on the frame that it left.
      if (mode === 'animated') assert.ok(wakeUps <= frameChanges + 1, `${wakeUps} wake-ups`);
    }
  });

  it('keeps no page and no timer for a hidden sprite', async () => {
    await play('running');
    const sprite = await open('sprite');
    await workbench.command('workbench.action.files.newUntitledFile');
    await eventually(() => sprite.isDetached());
    await eventually(async () => (await heldByHost(workbench)).timers === 0);
  });

  it('polls a gamepad only while there is one', async () => {
    const dots = await open('dots');
    await eventually(() => dots.evaluate(() => document.hasFocus()));
    await workbench.gamepad.connect();
    await eventually(async () => (await watchPage(dots, 100)).wakeUps > 0);
    await workbench.gamepad.disconnect();
    await expectRest(dots);
  });
});
