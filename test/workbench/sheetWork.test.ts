import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { figure, figureSheet } from './drawnSheets';
import { BLUE, GREEN, PURPLE, RED, YELLOW } from './Picture';
import { press, run } from './playing';
import { resetSprite, sprite, SpritePanel, spriteState, stateBecomes } from './SpritePanel';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];
const SHEET = figureSheet([COLOURS], GREEN);
const editor = () => workbench.webview('[data-game="sheetEditor"]');
const dirtyTab = (name: string) => workbench.page.locator('.tab.dirty', { hasText: name });

describe('work on a sheet', () => {
  beforeEach(() => resetSprite());
  after(() => resetSprite());

  it('is back, unsaved, after a reload, and follows re-exports and a rename', async () => {
    let panel = await SpritePanel.playing('kept.png', SHEET.png());
    await sprite('adjustFrame', { frame: 3, width: 30 });
    await sprite('removeFrames', { frames: [0] });
    for (const frame of [2, 0]) await sprite('pickFrame', { frame });
    const corrected = await sprite('nameAnimation', { name: 'mine' });
    await workbench.openFile('beside.txt', '');
    await sprite('open');
    await (await SpritePanel.find()).button('Edit').click();
    await dirtyTab('kept.png').waitFor();
    await editor();

    await workbench.reload();
    panel = await SpritePanel.find();
    await panel.plays([figure(PURPLE), figure(BLUE)]);
    assert.deepEqual(await spriteState(), corrected);
    await dirtyTab('kept.png').waitFor();
    await panel.page.getByRole('heading', { name: 'kept.png ●' }).waitFor();
    const path = workbench.writeFile(
      'kept.png',
      SHEET.cropped({ x: 0, y: 0, width: 120, height: 40 }).png(),
    );
    assert.ok(!existsSync(`${path}.sidecade`));
    await panel.flags.getByText('(99, 6, 30, 24) no longer fits').waitFor();
    workbench.writeFile('kept.png', SHEET.png());
    await stateBecomes(corrected);

    await (await editor()).getByText('mine').first().click();
    await press('ControlOrMeta+s');
    await dirtyTab('kept.png').waitFor({ state: 'detached' });
    const saved = readFileSync(`${path}.sidecade`, 'utf8');
    workbench.writeFile('kept.png.sidecade', saved.replace('"mine"', '"pulled"'));
    await (await editor()).getByText('pulled').first().waitFor();
    await sprite('setAnimation', { name: 'pulled' });
    assert.equal((await run('sheet.restoreFrames', { path })).frames.length, 4);

    await run('sheet.save', { path });
    await dirtyTab('kept.png').waitFor({ state: 'detached' });
    await workbench.command('workbench.action.closeActiveEditor');
    renameSync(path, path.replace('kept', 'renamed'));
    await panel.page.getByRole('heading', { name: 'renamed.png ●' }).waitFor();
    await panel.plays([figure(PURPLE), figure(BLUE)]);
    await panel.button('Save').click();
    await eventually(() => existsSync(`${path.replace('kept', 'renamed')}.sidecade`));
  });

  it('is offered again by Open Sheet: recent sheets, then those of the workspace', async () => {
    workbench.writeFile('art/zz unopened.PNG', SHEET.png());
    await SpritePanel.playing('zz recent.png', figureSheet([[RED, BLUE]]).png());
    await sprite('closeSheet');
    const opening = sprite('openSheet');
    const rows = workbench.page.locator('.quick-input-list .label-name');
    await eventually(async () => (await rows.first().innerText()) === 'zz recent.png');
    await workbench.pick('zz unopened.PNG');
    assert.equal((await opening).frames.length, 4);
  });

  it('says in the tab why a file does not open there', async () => {
    await workbench.inHost(
      ({ commands, Uri }, path) =>
        commands.executeCommand('vscode.openWith', Uri.file(path), 'sidecade.sheet'),
      workbench.writeFile('a&amp;b.png', 'Not found'),
    );
    const page = await workbench.webview('[data-unreadable]');
    await page.getByText(/^a&amp;b\.png: The file is not a PNG/).waitFor();
  });
});
