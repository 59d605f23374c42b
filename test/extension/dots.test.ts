import assert from 'node:assert/strict';
import { env } from 'vscode';
import { assertAsks, assertHas, assertRefused, closeAll, run } from './commanding';

const move = (dx: number, dy: number) => run('dots.move', { dx, dy });

describe('Dots commands', () => {
  beforeEach(() => run('dots.newGame'));
  after(closeAll);

  it('collect only where a move ends, and go on after the win', async () => {
    assertHas(await move(2, 2), {
      text: 'Player[1](2,2) Dot(1,1) Dot(-,-) Dot(3,3)',
      moves: 1,
      won: false,
      player: { x: 2, y: 2, collectedDots: 1 },
      dots: [1, 2, 3].map((at) => ({ x: at, y: at, exists: at !== 2 })),
    });
    await move(1, 1);
    assertHas(await move(-2, -2), { won: true, moves: 3 });
    assertHas(await move(-5, 0), { won: true, text: 'Player[3](-4,1) Dot(-,-) Dot(-,-) Dot(-,-)' });
  });

  it('start anywhere, also on a dot, which a move of nothing collects', async () => {
    assertHas((await run('dots.newGame', { x: 1, y: 1 })).player, { collectedDots: 0 });
    assertHas((await move(0, 0)).player, { x: 1, y: 1, collectedDots: 1 });
  });

  it('step, undo and restart', async () => {
    const start = await run('dots.newGame', { x: 5, y: -5 });
    assert.deepEqual(await run('dots.undo'), start);
    assertHas((await run('dots.moveUp')).player, { x: 5, y: -6 });
    assertHas((await run('dots.moveLeft')).player, { x: 4, y: -6 });
    const third = await run('dots.moveDown');
    assertHas(third.player, { x: 4, y: -5 });
    assertHas(await run('dots.moveRight'), { player: start.player, moves: 4 });
    assert.deepEqual(await run('dots.undo'), third);
    assert.deepEqual(await run('dots.restart'), start);
  });

  it('refuse bad arguments by name', async () => {
    await move(1, 1);
    await assertRefused(
      ['dots.move', { dx: 1 }, /lacks "dy"/],
      ['dots.move', { dx: 0.5, dy: 0 }, /"dx" must be a whole number, not 0\.5/],
      ['dots.move', { dx: 0, dy: '1' }, /"dy" must be a whole number, not "1"/],
      ['dots.move', { dx: NaN, dy: 0 }, /"dx" must be a whole number/],
      ['dots.move', { dx: Number.MAX_SAFE_INTEGER, dy: 0 }, /cannot stand at/],
      ['dots.move', [1, 1], /must be an object with dx, dy/],
      ['dots.newGame', { x: 1, why: 2 }, /unknown field "why"/],
      ['dots.playPuzzle', { number: 0 }, /"number" must be a whole number from 1/],
      ['dots.hint', undefined, /Hints are for puzzles/],
    );
  });

  it('ask for a missing argument @oldest', () =>
    assertAsks('dots.move', 'dots.moveTo', 'dots.playPuzzle'));

  it('make the same puzzle in every host, whose hints lead to par @web @oldest', async () => {
    let state = await run('dots.playPuzzle', { number: 30 });
    const terrain = [
      '###~~~~~###',
      '#~~~~#~~~~#',
      '~~~#~~~#~~~',
      '~~~~~#~~~~~',
      '.#~~###~~#.',
      '~~~~~#~~~~~',
      '~~~~~~~~~~~',
      '#~~~~~~~~~#',
      '###~#~#~###',
    ];
    assert.deepEqual(state.puzzle, { number: 30, terrain, par: 17 });
    for (let step = 0; step < 17; step++) state = await run('dots.move', await run('dots.hint'));
    assertHas(state, { won: true, moves: 17 });
    assertHas(await run('dots.playPuzzle', { number: 30 }), { won: false, moves: 0 });
    assertHas((await run('dots.nextPuzzle')).puzzle, { number: 31 });
    assert.equal((await run('dots.newGame')).puzzle, undefined);
  });

  it('slide in a puzzle, count no blocked step, and hint null where only undo helps', async () => {
    const start = await run('dots.playPuzzle', { number: 6 });
    assert.deepEqual(await run('dots.moveUp'), start);
    assertHas((await run('dots.moveDown')).player, { x: 3, y: 4 });
    assert.deepEqual(await run('dots.hint'), { dx: 0, dy: -1 });
    await run('dots.moveLeft');
    assert.equal(await run('dots.hint'), null);
    await assertRefused(['dots.move', { dx: 2, dy: 0 }, /one step up, down, left or right/]);
    assert.deepEqual(await run('dots.restart'), start);
  });

  it('keep an unfinished puzzle, which only playPuzzle starts afresh, and resume it', async () => {
    await run('dots.playPuzzle', { number: 9 });
    const left = await run('dots.move', await run('dots.hint'));
    await run('dots.nextPuzzle');
    assert.deepEqual(await run('dots.previousPuzzle'), left);
    assertHas(await run('dots.playPuzzle', { number: 9 }), { moves: 0 });
    await run('dots.dailyPuzzle');
    assert.deepEqual(await run('dots.resume'), left);
    assert.deepEqual(await run('dots.resume'), left);
  });

  it('make the same puzzle of the second edition in every host @web @oldest', async () => {
    const { puzzle, player } = await run('dots.playPuzzle', { number: 200 });
    assert.deepEqual([puzzle.par, puzzle.terrain[5], player.x], [27, '#~~#~#~~#~~', 1]);
  });

  it("copy a win, and start a streak with today's @web @oldest", async () => {
    const win = async (state) => {
      while (!state.won) state = await run('dots.move', await run('dots.hint'));
      return state;
    };
    await win(await run('dots.playPuzzle', { number: 3 }));
    assert.equal(await run('dots.copyResult'), 'Sidecade Dots puzzle 3 ★★★ 4 moves (par 4)');
    assertHas(await win(await run('dots.dailyPuzzle')), { streak: 1 });
    const line = await run('dots.copyResult');
    assert.match(line, /^Sidecade Dots \d{4}-\d\d-\d\d ★★★ (\d+) moves \(par \1\), 1-day streak$/);
    assert.equal(await env.clipboard.readText(), line);
  });

  it("number the daily puzzle by today's date @web", async () => {
    const today = () => Number(new Date().toLocaleDateString('sv').replaceAll('-', ''));
    const before = today();
    const { puzzle } = await run('dots.dailyPuzzle');
    assert.ok([before, today()].includes(puzzle.number));
  });
});
