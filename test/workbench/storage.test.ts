import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sampleAtlas, sampleRecords, sampleState } from '../unit/storage/samples';
import { focused } from './playing';
import { discSheet } from './probes/discSheet';
import { activateWith, storedState } from './probes/plantState';
import { eventually, workbench } from './support';

describe('Stored state', () => {
  it('opens the sample of each format whole', async () => {
    workbench.writeFile('discs.png', discSheet(3, 2));
    workbench.writeFile('discs.json', sampleAtlas);
    const state = sampleState(pathToFileURL(workbench.folder).href);
    await activateWith(workbench, { state, records: sampleRecords });

    const { dots, ticTacToe, sprite } = await workbench.command('sidecade.toggle');
    assert.equal(dots.text, 'Player[2](6,0) Dot(-,-) Dot(3,2) Dot(-,-)');
    assert.deepEqual(ticTacToe.board, ['...O', '.X..', 'X...']);
    assert.deepEqual(ticTacToe.players, { X: 'Ada', O: 'Grace' });
    assert.deepEqual(ticTacToe.score, { X: 1, O: 0, ties: 0 });
    assert.deepEqual([sprite.mode, sprite.paused, sprite.animation], ['animated', true, 'blink']);
    assert.deepEqual(sprite.animations.at(-1), { name: 'blink', frames: [3, 1] });
    assert.deepEqual(
      sprite.frames.map(({ width }) => width),
      [56, 64, 64, 64, 64],
    );

    // Toggle led to the game that was played last.
    const table = await workbench.game('ticTacToe');
    await table.locator('.value').first().waitFor();
    await workbench.command('sidecade.ticTacToe.newGame', { computer: 'O', level: 'easy' });
    await table
      .getByText('Against easy: won 2, tied 1, lost 0 in older games, all boards')
      .waitFor();
    await workbench.command('sidecade.dots.open');
    await (await workbench.game('dots')).getByText('2 moves · par 4 · best 4').waitFor();

    await workbench.command('sidecade.sprite.open');
    const page = await workbench.game('sprite');
    await page.locator('.stage[data-backdrop="sky"]').waitFor();
    await page.getByRole('heading', { name: 'discs.png' }).waitFor();
    assert.deepEqual(await workbench.command('sidecade.sprite.open'), sprite);
    const reopened = await workbench.command('sidecade.sprite.openSheet', { path: 'discs.png' });
    assert.deepEqual(reopened.frames, sprite.frames);
    await workbench.command('sidecade.sprite.closeSheet');
    assert.equal((await workbench.command('sidecade.sprite.showRunning')).animation, 'stand');
    assert.equal(
      (await workbench.command('sidecade.sheet.read', { path: 'discs.png' })).unsaved,
      true,
    );
    assert.ok(!existsSync(join(workbench.folder, 'discs.png.sidecade')));
    assert.equal((await storedState(workbench)).setAside, undefined);
    assert.deepEqual(await workbench.notifications(), []);
  });

  it('keeps what is damaged or newer, and explains it in one message', async () => {
    const unreadable = {
      dots: { version: 1, data: { start: { x: 0, y: 0 }, moves: 'up, up' } },
      sprite: { version: 99, data: { mode: 'flying' } },
      'sheet:mascot': 'scrambled',
    };
    const { ticTacToe } = sampleState();
    // The overlay would stay on for the tests that follow.
    ticTacToe.data.showsOverlay = false;
    await activateWith(workbench, { state: { ...unreadable, ticTacToe } });

    assert.equal((await workbench.command('sidecade.dots.moveRight')).moves, 1);
    assert.equal((await workbench.command('sidecade.sprite.turnAround')).mode, 'running');
    assert.equal((await workbench.command('sidecade.getState')).ticTacToe.players.X, 'Ada');
    await eventually(async () => (await workbench.notifications()).length > 0);
    const [message, ...others] = await workbench.notifications();
    assert.match(message, /dots: .*"moves" must be a list/);
    assert.match(message, /sprite: A newer Sidecade wrote it, in format 99/);
    assert.deepEqual(others, []);

    await workbench.page.getByRole('button', { name: 'Show', exact: true }).click();
    const kept = await eventually(async (): Promise<{ key: string; stored: unknown }[]> =>
      JSON.parse(
        await workbench.inHost(({ window }) => window.activeTextEditor?.document.getText()),
      ),
    );
    assert.deepEqual(Object.fromEntries(kept.map(({ key, stored }) => [key, stored])), unreadable);

    await workbench.reset();
    await activateWith(workbench);
    assert.deepEqual(await workbench.command('sidecade.showSetAside'), kept);
    assert.deepEqual(await workbench.notifications(), []);
  });

  it('loses at most the last move, and no work on a sheet, when the extension host is killed', async () => {
    const movesInDots = async () => (await workbench.command('sidecade.getState')).dots.moves;
    const enterDots = async () => {
      await workbench.command('sidecade.dots.open');
      await focused('dots');
    };
    const path = workbench.writeFile('killed.png', discSheet(4, 1));
    await workbench.command('sidecade.sheet.open', { path });
    const sheet = await workbench.command('sidecade.sheet.defineAnimation', {
      name: 'kept',
      frames: [2, 0],
    });
    await workbench.command('sidecade.ticTacToe.newGame', {});
    await workbench.command('sidecade.ticTacToe.place', { row: 2, column: 2 });
    await workbench.command('sidecade.dots.newGame');
    await enterDots();
    for (let move = 1; move <= 5; move++) {
      await workbench.page.keyboard.press('ArrowRight');
      await eventually(async () => (await movesInDots()) === move);
      // A command resolves once its game is stored, and writes are made in order.
      if (move < 5)
        await workbench.command('sidecade.ticTacToe.moveCursor', { dx: 0, dy: move % 2 ? 1 : -1 });
    }

    await workbench.killExtensionHost();
    const { dots, ticTacToe } = await workbench.command('sidecade.getState');
    assert.ok(dots.moves >= 4, `Only ${dots.moves} of 5 moves are left.`);
    assert.deepEqual(ticTacToe.board, ['...', '.X.', '...']);

    await enterDots();
    await workbench.page.keyboard.press('ArrowDown');
    await (await workbench.game('dots')).getByText(`Player[0](${dots.moves},1)`).waitFor();
    const tabs = workbench.page.getByRole('tab', { name: /^Dots/ });
    await eventually(async () => (await tabs.count()) === 1);

    assert.deepEqual(await workbench.command('sidecade.sheet.open', { path }), sheet);
    await workbench.command('sidecade.sheet.renameAnimation', { animation: 'kept', name: 'alive' });
    await eventually(async () => {
      const editor = await workbench.webview('[data-game="sheetEditor"]');
      return editor.getByText('alive').first().isVisible();
    });
    await workbench.page.locator('.tab.dirty', { hasText: 'killed.png' }).waitFor();
    await workbench.command('workbench.action.files.save');
    await eventually(() => existsSync(`${path}.sidecade`));
  });
});
