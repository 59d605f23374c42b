import assert from 'node:assert/strict';
import { solve } from '../../../../src/domain/dots/puzzles/solve';
import { STEPS } from '../../../../src/domain/geometry';
import { Random } from '../../../../src/domain/Random';
import { fewestMoves, play } from './promises';

const { down, left, right } = STEPS;
const corner = { x: 0, y: 0 };

describe('solve', () => {
  it('needs no moves when no dot is left', () => {
    assert.deepEqual(solve(['.~.'], corner, []), []);
  });

  it('collects a dot on ice only by stopping on it', () => {
    assert.equal(solve(['.~~.'], corner, [{ x: 2, y: 0 }]), undefined);
    assert.deepEqual(solve(['.~~#'], corner, [{ x: 2, y: 0 }]), [right]);
  });

  it('leaves and returns for a dot under the player, since a blocked step is no move', () => {
    assert.deepEqual(solve(['.~.'], corner, [corner]), [right, left]);
  });

  it('finds no way back from a one-way slide', () => {
    const terrain = ['#.#', '~~~'];
    assert.deepEqual(solve(terrain, { x: 1, y: 0 }, [{ x: 0, y: 1 }]), [down, left]);
    assert.equal(solve(terrain, { x: 0, y: 1 }, [{ x: 1, y: 0 }]), undefined);
  });

  it('agrees with a search of the real game on random terrain, winnable or not', () => {
    const random = new Random(5);
    const outcomes = new Set();
    for (let run = 0; run < 300; run++) {
      const width = 2 + random.integer(6);
      const terrain = Array.from({ length: 2 + random.integer(6) }, () =>
        Array.from({ length: width }, () => random.pick([...'#..~~~~'])).join(''),
      );
      const cells = terrain.flatMap((row, y) =>
        [...row].flatMap((c, x) => (c === '#' ? [] : { x, y })),
      );
      if (cells.length < 3) continue;
      const start = random.pick(cells);
      const draw = () => cells.splice(random.integer(cells.length), 1)[0]!;
      const layout = { terrain, dots: [draw(), draw(), draw()] as const };
      const steps = solve(terrain, start, layout.dots);
      assert.equal(steps?.length ?? Infinity, fewestMoves(layout, start), terrain.join('/'));
      if (steps) assert.ok(play({ ...layout, start, number: 1, par: 0 }, steps).won);
      outcomes.add(steps !== undefined);
    }
    assert.equal(outcomes.size, 2);
  });
});
