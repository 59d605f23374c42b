import assert from 'node:assert/strict';
import { whereCutsDiffer } from '../../../src/webview/sheetEditor/panels/whereCutsDiffer';

const WINDOW = { width: 128, height: 52 };
const cutsOf = (...cuts) => cuts.map((boxes) => ({ boxes: [[0, 0, 30, 30], ...boxes] }));

describe('where the cuts differ', () => {
  it('is the place that tells the most of them apart', () => {
    const whole = [600, 400, 60, 30];
    const halves = [600, 630].map((x) => [x, 400, 30, 30]);
    const thirds = [600, 620, 640].map((x) => [x, 400, 20, 30]);
    const onlyInOne = [200, 220, 240, 260].map((x) => [x, 100, 20, 30]);
    const cuts = cutsOf([whole], halves, [...onlyInOne, ...thirds]);
    assert.deepEqual(whereCutsDiffer(cuts, WINDOW), { x: 630, y: 415 });
  });

  it('is not among specks, if a frame differs too', () => {
    const specks = [200, 204, 208, 212].map((x) => [x, 100, 2, 2]);
    const cuts = cutsOf(specks, [[600, 400, 30, 30]]);
    assert.deepEqual(whereCutsDiffer(cuts, WINDOW), { x: 615, y: 415 });
  });
});
