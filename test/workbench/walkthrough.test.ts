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

  it('leads to opening a sheet', async () => {
    const path = workbench.writeFile('first-sheet.png', discSheet(3, 1));
    await follow('Play your own sheet', 'Open a Sheet');
    await workbench.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
    // The walkthrough can take the keyboard back as it ticks the step off.
    const entry = workbench.page.locator('.quick-input-box input');
    await eventually(async () => {
      if (!(await entry.isVisible())) return;
      await entry.fill(path, { timeout: 2000 });
      await entry.press('Enter', { timeout: 2000 });
      await entry.waitFor({ state: 'hidden', timeout: 2000 });
    });
    const sprite = await workbench.game('sprite');
    await sprite.getByRole('heading', { name: 'first-sheet.png' }).waitFor();
    await workbench.command('sidecade.sprite.closeSheet');
  });
});
