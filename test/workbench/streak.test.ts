import assert from 'node:assert/strict';
import { makeFirstEdition, makePuzzle } from '../../src/domain/dots/puzzles/makePuzzle';
import { solve } from '../../src/domain/dots/puzzles/solve';
import { sampleFirstEdition } from '../unit/storage/samples';
import { arrows, enter, focused, press, run, shows, stateOf } from './playing';
import { activateWith } from './probes/plantState';
import { workbench } from './support';

/** The keys of a shortest solution. */
function keysOf({ terrain, start, dots } = makePuzzle(20270309)) {
  const letters = solve(terrain, start, dots).map(({ dx, dy }) => 'UL RD'[2 + dx + 2 * dy]);
  return arrows(letters.join(''));
}

/** Sets what `new Date()` gives in the extension host, or without a time puts the real one back. */
function setLocalTime(time?: string) {
  return workbench.inHost((_, time) => {
    const Real = (globalThis.RealDate ??= Date);
    const construct = (_, given) => Reflect.construct(Real, given.length > 0 ? given : [time]);
    globalThis.Date = time ? new Proxy(Real, { construct }) : Real;
  }, time);
}

describe('Coming back to Dots', () => {
  const records = [20270306, 20270307, 20270308].map((day) => `puzzle-${day}-par-16-in-20`);
  const streak = async () => (await stateOf('dots')).streak;

  afterEach(async () => {
    await setLocalTime();
    await workbench.reset();
    await activateWith(workbench, { state: {} });
  });

  it('adds today to the streak of stored records, and copies the result by key', async () => {
    await activateWith(workbench, { state: {}, records });
    await setLocalTime('2027-03-09T12:00');
    assert.equal(await streak(), 3);
    const dots = await enter('dots', 'newGame');
    const invitation = dots.locator('main > .buttons').getByRole('button', { name: 'Today’s' });
    await invitation.click();
    await shows(dots, '.tally', '0 moves · par 15 · 3-day streak');
    assert.equal(await invitation.count(), 0);
    await dots.getByText('All puzzles').click();
    await shows(dots, '.streak', '3-day streak. Solve today’s puzzle to keep it.');
    await press('y');
    await shows(dots, '.notice', 'There is no result to copy yet: solve a puzzle first.');

    await press(...keysOf(), 'y');
    const line = 'Sidecade Dots 2027-03-09 ★★★ 15 moves (par 15), 4-day streak';
    await shows(dots, '.notice', `Copied: ${line}`);
    assert.equal(await workbench.clipboard(), line);
    await shows(dots, '.tally', '15 moves · par 15 · best 15 · 4-day streak');
    await press('r');
    await shows(dots, '.notice', '');
    await dots.getByRole('button', { name: 'Copy result' }).click();
    await shows(dots, '.notice', `Copied: ${line}`);
  });

  it('counts a puzzle finished after midnight, but none played on another day', async () => {
    await activateWith(workbench, { state: {}, records });
    await setLocalTime('2027-03-09T23:58');
    const dots = await enter('dots', 'dailyPuzzle');
    await setLocalTime('2027-03-10T00:05');
    assert.equal(await streak(), 3);
    await press(...keysOf());
    await shows(dots, '.tally', '15 moves · par 15 · best 15 · 4-day streak');

    const solveByNumber = async (number: number) => {
      await run('dots.playPuzzle', { number });
      await shows(dots, 'h1', `Puzzle ${number}`);
      await press(...keysOf(makePuzzle(number)));
      await shows(dots, '.status', /Solved/);
    };
    await solveByNumber(20270305);
    await solveByNumber(20270311);
    assert.equal(await streak(), 4);
    await setLocalTime('2027-03-11T00:05');
    for (const way of ['Up', 'Down', 'Left', 'Right']) await run(`dots.move${way}`);
    await solveByNumber(20270310);
    assert.equal(await streak(), 0);
  });

  it('finishes a stored puzzle on its earlier board, and keeps those stars on the new one', async () => {
    await activateWith(workbench, { state: { dots: sampleFirstEdition[1] } });
    await run('dots.open');
    const dots = await focused('dots');
    await shows(dots, '.tally', '9 moves · par 17');
    await press(...keysOf(makeFirstEdition(45)).slice(9));
    await shows(dots, '.tally', '17 moves · par 17 · best 17');
    await dots.getByText('All puzzles').click();
    await dots.getByLabel('Puzzle 45: 3 stars, best 17, par 17 on its earlier board').click();
    await shows(dots, '.tally', '0 moves · par 18');
    const labels = await dots
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    assert.deepEqual(
      labels.map((label) => /wall/.test(label)),
      [...makePuzzle(45).terrain.join('')].map((tile) => tile === '#'),
    );
    await press(...keysOf(makePuzzle(45)));
    await dots.getByLabel('Puzzle 45: 3 stars, best 18, par 18').waitFor();
  });
});
