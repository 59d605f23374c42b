import assert from 'node:assert/strict';
import {
  chooseMove,
  findHint,
  valueCells,
} from '../../../../src/domain/ticTacToe/opponent/opponent';
import { after, drawn, empty, finish, never, outOfTimeAfter } from './positions';

const FIVE = empty(15, 15, 5);
const QUIET = after(FIVE, { row: 7, column: 7 });

const pausesOf = (thought) => [...thought].length;

describe('The thinking of the opponent', () => {
  it('stops soon after the time is up', () => {
    assert.ok(pausesOf(chooseMove(QUIET, 'best', 1, outOfTimeAfter(100))) < 200);
    assert.ok(pausesOf(findHint(QUIET, outOfTimeAfter(100))) < 200);
  });

  it('makes a first move, a win and a block without searching', () => {
    const block = drawn(FIVE, 'XXXX \n OOO.').position;
    const win = drawn(FIVE, 'XXXX \n OOOO').position;
    for (const position of [FIVE, block, win]) {
      assert.ok(pausesOf(chooseMove(position, 'best', 1, never)) < 100);
    }
  });

  it('gives the same answers when thoughts are interleaved or dropped', () => {
    const begin = () => [
      chooseMove(QUIET, 'best', 1, outOfTimeAfter(200)),
      findHint(QUIET, outOfTimeAfter(200)),
      valueCells(empty(4, 4, 3)),
    ];
    const alone = begin().map(finish<unknown>);
    const dropped = findHint(QUIET, never);
    for (let pause = 0; pause < 150; pause++) dropped.next();

    const together = [];
    const running = new Map(begin().entries());
    while (running.size > 0) {
      for (const [index, thought] of running) {
        const { done, value } = thought.next();
        if (!done) continue;
        together[index] = value;
        running.delete(index);
      }
    }
    assert.deepEqual(together, alone);
  });
});
