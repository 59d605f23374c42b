import assert from 'node:assert/strict';
import { arrows, enter, expectState, focused, press, run, shows } from './playing';
import { eventually, workbench } from './support';

describe('Dots', () => {
  it('is played from the palette', async () => {
    await workbench.palette('Sidecade: Open Dots');
    const dots = await focused('dots');
    await workbench.palette('Sidecade: Dots: New Game');
    await workbench.palette('Sidecade: Dots: Move By…');
    await workbench.page.getByText('Move how far').first().waitFor();
    await workbench.answer('two');
    await workbench.page.getByText('Type dx, dy in whole numbers').first().waitFor();
    await workbench.answer('2, 2');
    await shows(dots, '.text', 'Player[1](2,2) Dot(1,1) Dot(-,-) Dot(3,3)');
  });

  it('is won by arrows and WASD, with a move count, undo and restart', async () => {
    const dots = await enter('dots', 'newGame');
    await press(...arrows('LURD'), 'a', 'w', 'd', 's', ...arrows('RDRD'), 'd', 's');
    await shows(dots, '.text', 'Player[3](3,3) Dot(-,-) Dot(-,-) Dot(-,-)');
    await shows(dots, '.status', 'You win! All three dots in 14 moves.');
    await press('u');
    await shows(dots, '.text', 'Player[2](3,2) Dot(-,-) Dot(-,-) Dot(3,3)');
    await shows(dots, '.tally', '13 moves');
    await press('r');
    await shows(dots, '.tally', '0 moves');
  });

  it('jumps to a clicked cell, and follows the player over the edgeless field', async () => {
    const dots = await enter('dots', 'newGame');
    await dots.getByLabel('x 3, y 3: dot').click();
    await shows(dots, '.text', 'Player[1](3,3) Dot(1,1) Dot(2,2) Dot(-,-)');
    await run('dots.move', { dx: -53, dy: 20 });
    await dots.getByLabel('x -50, y 23: you').waitFor();
    await shows(dots, '.axis.across .current', '-50');
    await shows(dots, '.axis.down .current', '23');
    await dots.getByLabel('x -52, y 24: empty').click();
    await expectState('dots', { moves: 3, player: { x: -52, y: 24, collectedDots: 1 } });
    await dots.getByRole('button', { name: 'Undo' }).click();
    await dots.getByLabel('x -50, y 23: you').waitFor();
  });

  it('drops none of the fast keys that solve a puzzle at par, and awards stars', async () => {
    const dots = await enter('dots', 'playPuzzle', { number: 30 });
    await Promise.all(arrows('URDLURDRURUULULUR').map((key) => press(key)));
    await shows(dots, '.status', '★★★ Solved in 17 moves. That’s par!');
    await dots.getByText('All puzzles').click();
    await shows(dots, '[aria-label="Puzzle 30: 3 stars, best 17, par 17"] .stars', '★★★');
    await dots.getByLabel('Puzzle 29: not solved').click();
    await shows(dots, 'h1', 'Puzzle 29');

    await press('p');
    await workbench.page.locator('.quick-input-box input:focus').fill('Puzzle 30');
    await workbench.page.locator('.quick-input-list').getByText('★★★ best 17, par 17').waitFor();
    await press('Enter');
    await shows(dots, '.tally', '0 moves · par 17 · best 17');
    await focused('dots');
    await press('n');
    await shows(dots, 'h1', 'Puzzle 31');
    await press('t');
    await shows(dots, 'h1', 'Today’s puzzle');
  });

  it('gives the key after N to the puzzle, not to the classic game', async () => {
    const dots = await enter('dots', 'newGame');
    await Promise.all([press('n'), press('h')]);
    await shows(dots, '.status', /^Try /);
  });

  it("is watched for its page's own errors, as every test is", async () => {
    const dots = await enter('dots', 'newGame');
    await dots.evaluate(() => postMessage({ type: 'view', view: null }, origin));
    await eventually(() => workbench.errors.length > 0);
    assert.match(workbench.errors.splice(0).join(), /TypeError.*sidecade\/dots\.js/s);
  });

  it('animates a slide, says when it has spoilt the puzzle, and hints after undo', async () => {
    const dots = await enter('dots', 'playPuzzle', { number: 6 });
    await shows(dots, 'h1', 'Puzzle 6');
    const slide = await dots.evaluateHandle(() => ({
      seen: new Promise((resolve) => {
        const player = document.querySelector('.player');
        const observer = new MutationObserver(() => resolve(player.getAnimations().length));
        observer.observe(player, { attributeFilter: ['style'] });
      }),
    }));
    await dots.getByLabel('x 3, y 4: ice').click();
    assert.equal(await slide.evaluate(({ seen }) => seen), 1);
    await press('ArrowLeft');
    await shows(dots, '.status', 'A dot is out of reach now. Undo or restart.');
    await press('u', 'u', 'h');
    await shows(dots, '.status', /^Try (left|right)\.$/);
    await dots.locator('.piece.hint').waitFor();
  });
});
