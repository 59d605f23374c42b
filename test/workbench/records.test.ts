import { arrows, enter, focused, press, run, shows } from './playing';
import { workbench } from './support';

async function loseToBest() {
  await run('ticTacToe.newGame', { computer: 'O', level: 'best' });
  for (const [row, column] of [
    [1, 1],
    [1, 2],
    [3, 3],
  ]) {
    await run('ticTacToe.place', { row, column });
  }
}

describe('Records', () => {
  it('are shared by two windows on different folders, and outlast the extension host', async () => {
    await loseToBest();
    const line = (await workbench.game('ticTacToe')).locator('.record', { hasText: /lost [1-9]/ });
    const results = await line.innerText();
    const dots = await enter('dots', 'playPuzzle', { number: 4 });

    await workbench.withOtherWindow(async (other) => {
      await other.palette('Sidecade: Open Tic-tac-toe');
      const ticTacToe = await focused('ticTacToe', other);
      await ticTacToe.getByText('New game', { exact: true }).click();
      await ticTacToe.getByRole('combobox', { name: 'Players' }).selectOption('Computer: best');
      await ticTacToe.getByRole('button', { name: 'Start' }).click();
      await shows(ticTacToe, '.record', results);

      await other.palette('Sidecade: Open Dots');
      const otherDots = await focused('dots', other);
      await otherDots.getByText('All puzzles').click();
      await otherDots.getByLabel('Puzzle 5: not solved').click();
      await shows(otherDots, 'h1', 'Puzzle 5');
      await Promise.all([
        press(...arrows('RDLDR')),
        ...arrows('LUDUDRRURDL').map((key) => other.page.keyboard.press(key)),
      ]);
      await shows(dots, '.status', /^★★★ Solved in 5 moves/);
      await shows(otherDots, '.status', /^★★☆ Solved in 11 moves/);
      await other.page.keyboard.press('p');
      await other.page.locator('.quick-input-list').getByText('★★★ best 5, par 5').waitFor();
    });

    await workbench.reset();
    await workbench.killExtensionHost();
    await run('dots.open');
    const reloaded = await focused('dots');
    await reloaded.getByText('All puzzles').click();
    await reloaded.getByLabel('Puzzle 4: 3 stars, best 5, par 5').waitFor();
    await reloaded.getByLabel('Puzzle 5: 2 stars, best 11, par 9').waitFor();
    await run('ticTacToe.open');
    await shows(await focused('ticTacToe'), '.record', results);
  });
});
