import assert from 'node:assert/strict';
import { settle } from './playing';
import { discSheet } from './probes/discSheet';
import { eventually, workbench } from './support';

async function follow(step: string, button: string): Promise<void> {
  const category = 'sidecade.sidecade#sidecade.getStarted';
  const item = workbench.page.locator('.getting-started-step', { hasText: step });
  // The first time, VS Code shows its own walkthrough, whichever was asked for.
  await eventually(async () => {
    await workbench.command('workbench.action.openWalkthrough', category);
    await item.waitFor({ timeout: 1000 });
  });
  await item.getByText(step).click();
  await item.getByRole('button', { name: button }).click();
}

describe('The walkthrough', () => {
  for (const [game, step, button] of [
    ['dots', 'Collect three dots', 'Open Dots'],
    ['ticTacToe', 'Play tic-tac-toe', 'Open Tic-tac-toe'],
    ['sprite', 'Let the sprite run', 'Open Sprite'],
  ]) {
    it(`leads to ${game}`, async () => {
      await follow(step, button);
      await workbench.webview(`[data-game="${game}"] main:not([hidden])`);
    });
  }

  it('leads to opening a sheet, and ticks that step only once one is open', async () => {
    workbench.writeFile('first-sheet.png', discSheet(3, 1));
    const step = workbench.page.locator('.getting-started-step', { hasText: 'Play your own' });
    await workbench.command('sidecade.sprite.closeSheet');
    await workbench.command('sidecade.quit');
    await workbench.command('resetGettingStartedProgress');
    await follow('Play your own sheet', 'Open a Sheet');
    await workbench.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
    await workbench.command('workbench.action.closeQuickOpen');
    await settle();
    assert.equal(await step.locator('.complete').count(), 0);

    await step.getByRole('button', { name: 'Open a Sheet' }).click();
    // By mouse, since the Welcome page takes the keyboard back whenever it redraws.
    const row = workbench.page.locator('.quick-input-list .monaco-list-row', {
      hasText: 'first-sheet.png',
    });
    await eventually(async () => {
      await workbench.page.locator('.quick-input-box input').fill('first-sheet.png');
      await row.waitFor({ timeout: 1000 });
    });
    await row.click();
    const sprite = await workbench.game('sprite');
    await sprite.getByRole('heading', { name: 'first-sheet.png' }).waitFor();
    await step.locator('.complete').waitFor();
    await workbench.command('sidecade.sprite.closeSheet');
  });
});
