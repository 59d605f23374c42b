import assert from 'node:assert/strict';
import * as edits from '../../../src/webview/sheetEditor/state/steps';

const stepsOf = (...frames: number[]) => frames.map((frame) => ({ frame, duration: 100 }));
const framesOf = (steps) => steps.map(({ frame }) => frame);
const durationsOf = (steps) => steps.map(({ duration }) => duration);

describe("The frame strip's edits", () => {
  const held = edits.withHold(stepsOf(1, 2, 3, 4), 1, 300);

  it('move and repeat a step with its hold', () => {
    assert.deepEqual(framesOf(edits.moved(held, 3, 0)), [4, 1, 2, 3]);
    assert.deepEqual(durationsOf(edits.moved(held, 1, 3)), [100, 100, 100, 300]);
    assert.deepEqual(durationsOf(edits.repeated(held, 1)), [100, 300, 300, 100, 100]);
  });

  it('make a ping-pong and take it back, also once it is reversed', () => {
    const there = edits.withPingPongToggled(held);
    assert.deepEqual(framesOf(there), [1, 2, 3, 4, 3, 2]);
    assert.deepEqual(edits.withPingPongToggled(there), held);
    assert.deepEqual(edits.withPingPongToggled(edits.reversed(there)), edits.reversed(held));
    for (const frames of [
      [1, 2],
      [1, 2, 2],
      [1, 2, 2, 1],
    ]) {
      assert.equal(edits.isPingPong(stepsOf(...frames)), false);
    }
  });

  it('keep a hold in proportion at a new rate, at which added frames play too', () => {
    const faster = edits.withRate(held, 20);
    assert.deepEqual(durationsOf(edits.appended(faster, [9])), [50, 150, 50, 50, 50]);
  });

  it('show the rate that was typed, though durations are whole milliseconds', () => {
    for (const rate of [0.25, 1, 7.5, 12, 15, 24, 25, 30, 48, 50, 60, 120]) {
      assert.equal(edits.rateOf(edits.withRate(held, rate)), rate);
    }
  });
});
