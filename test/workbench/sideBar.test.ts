import assert from 'node:assert/strict';
import { expectKeyboardInFile, expectState, expectTabs, focused } from './playing';
import { press, run, settle } from './playing';
import { eventually, workbench } from './support';

const view = () => workbench.webview('[data-place="sideBar"] main:not([hidden])');

async function typesInFile(text: string) {
  await workbench.page.keyboard.type(text);
  await workbench.page.locator('.view-line', { hasText: text }).waitFor();
}

describe('The sprite in the side bar', () => {
  beforeEach(async () => {
    await workbench.openFile('work.txt', '');
    await run('sprite.closeSheet');
    await run('sprite.showStill');
  });

  it('leaves the keyboard with the editor when it moves there, and when it is clicked', async () => {
    await workbench.palette('Sidecade: Sprite: Move to Side Bar');
    const page = await view();
    await typesInFile('wet query');
    await page.locator('.stage').click();
    await page.getByRole('button', { name: 'Floating' }).click();
    await typesInFile(' quite true');
    // A short view shows its dropdown only during a pause.
    await run('sprite.togglePause');
    await page.getByRole('combobox', { name: 'Animation' }).click();
    await workbench.pick('float');
    await expectKeyboardInFile('work.txt');
    await expectState('sprite', { mode: 'floating', animation: 'float' });
    await run('sprite.togglePause');
  });

  it('gives the keyboard back by Escape, Q and Quit, none of which removes it', async () => {
    await run('sprite.open');
    await (await focused('sprite')).getByRole('button', { name: 'To side bar' }).click();
    const page = await view();
    await expectKeyboardInFile('work.txt');
    for (const leave of [() => press('Escape'), () => press('q'), () => run('quit')]) {
      await run('toggle');
      await focused('sprite');
      await page.locator('.legend', { hasText: 'back to code' }).waitFor();
      await leave();
      await expectKeyboardInFile('work.txt');
      await settle();
    }
    await expectTabs([['work.txt']]);
    assert.ok((await workbench.visibleGames('sprite')).includes(page), 'The view has gone.');
  });

  it('is in one place at a time, and opens no column while Search covers it', async () => {
    await run('sprite.openInSideBar');
    await view();
    await run('sprite.open');
    const placeholder = await workbench.webview('[data-placeholder]');
    await focused('sprite');
    assert.equal((await workbench.visibleGames('sprite')).length, 1);
    await placeholder.getByRole('button', { name: 'Move it here' }).click();
    await view();
    await expectTabs([['work.txt']]);
    await expectKeyboardInFile('work.txt');

    await workbench.setSettings({ 'workbench.statusBar.visible': true });
    await workbench.command('workbench.view.search');
    await eventually(async () => (await workbench.visibleGames('sprite')).length === 0);
    await run('sprite.showAnimated');
    await workbench.page.getByText('Sprite is in the Explorer.').waitFor();
    await expectTabs([['work.txt']]);
    await workbench.page.locator('.search-view:focus-within').waitFor();
    await workbench.command('workbench.view.explorer');
    await (await view()).getByRole('button', { name: 'Animated', pressed: true }).waitFor();
  });
});
