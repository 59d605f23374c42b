import assert from 'node:assert/strict';
import { Landscape } from '../../../../src/domain/dots/puzzles/Landscape';
import { PLANS } from '../../../../src/domain/dots/puzzles/plans';
import { Random } from '../../../../src/domain/Random';

function isSymmetric(terrain: readonly string[]) {
  let view = terrain;
  // Flipping and transposing in turn passes through the seven other ways to lay a board down.
  for (let i = 0; i < 7; i++) {
    const rows = view;
    view =
      i % 2 === 0
        ? [...rows].reverse()
        : [...rows[0]!].map((_, x) => rows.map((row) => row[x]).join(''));
    if (view.join() === terrain.join()) return true;
  }
  return false;
}

describe('Landscape', () => {
  it('keeps every plan symmetric and within 11 by 9, however it is resized and decorated', () => {
    const random = new Random(3);
    assert.equal(PLANS.flat().length, 30);
    assert.ok(!isSymmetric(['#.~', '~~~']));
    for (const plan of PLANS.flat()) {
      for (let run = 0; run < 18; run++) {
        const terrain = new Landscape(plan, (run % 3) - 1, random).decorate();
        assert.ok(isSymmetric(terrain), terrain.join('\n'));
        assert.ok(terrain.length <= 9 && terrain.every((row) => row.length <= 11));
      }
    }
  });
});
