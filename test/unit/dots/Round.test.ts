import assert from 'node:assert/strict';
import { Round } from '../../../src/domain/dots/Round';
import { puzzleRound, Rounds } from '../../../src/domain/dots/Rounds';
import { STEPS } from '../../../src/domain/geometry';
import { reviveRounds, saveRounds } from '../../../src/host/dots/savedRounds';
import { follow, WINDOW } from '../../../src/webview/dots/camera';

const saveRound = (round) => saveRounds(new Rounds(round));
const reviveRound = (data) => reviveRounds(data).getCurrent();

describe('Round', () => {
  it('undoes a win, and brings the dot back', () => {
    const round = new Round({ x: 0, y: 0 });
    for (let move = 0; move < 4; move++) round.move({ dx: 1, dy: 1 });
    assert.equal(round.getWinningMove(), 3);
    round.undo();
    round.undo();
    assert.equal(round.getWinningMove(), undefined);
    assert.equal(String(round.getGame()), 'Player[2](2,2) Dot(-,-) Dot(-,-) Dot(3,3)');
  });

  it('reaches par by following its own hints', () => {
    const round = puzzleRound(30);
    while (!round.getGame().isWon()) round.move(round.solution()[0]);
    assert.equal(round.getWinningMove(), round.puzzle.par);
  });

  it('knows when only undo helps', () => {
    const round = puzzleRound(6);
    round.move(STEPS.down);
    round.move(STEPS.right);
    assert.equal(round.solution(), undefined);
    round.undo();
    assert.notEqual(round.solution(), undefined);
  });

  it('is stored as its start and its moves', () => {
    const round = puzzleRound(3);
    round.move(STEPS.right);
    const revived = reviveRound(JSON.parse(JSON.stringify(saveRound(round))));
    assert.equal(String(revived.getGame()), String(round.getGame()));
    assert.deepEqual(revived.getMoves(), [STEPS.right]);
  });
});

describe('the camera', () => {
  it('holds still until the player nears an edge', () => {
    const home = follow({ x: 0, y: 0 }, undefined);
    assert.deepEqual(follow({ x: 3, y: 3 }, home), home);
    assert.deepEqual(follow({ x: 4, y: 3 }, home), { x: home.x + 1, y: home.y });
  });

  it('centres on a player who has jumped out of sight', () => {
    const half = (WINDOW - 1) / 2;
    assert.deepEqual(follow({ x: -900, y: 50 }, { x: 0, y: 0 }), { x: -900 - half, y: 50 - half });
  });
});
