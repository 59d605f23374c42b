import assert from 'node:assert/strict';
import { checkRectangle } from '../../../../src/sheet/code/checkRectangle';

const IMAGES = [
  { width: 200, height: 100 },
  { width: 50, height: 50 },
];
const box = (x, y, width, height) => ({ x, y, width, height });
const frame = (rectangle, ink = rectangle) => ({
  ...rectangle,
  ink,
  page: 0,
  origin: { x: 0, y: 0 },
});

const FIRST = box(20, 10, 14, 16);
const SECOND = box(40, 10, 14, 16);
const CELL = box(160, 60, 40, 40);
const EMPTY = box(120, 60, 40, 40);
const FRAMES = [
  frame(FIRST),
  frame(SECOND),
  frame(CELL, box(170, 70, 20, 30)),
  { ...frame(EMPTY), ink: undefined },
];
const check = (rectangle, frames = FRAMES) =>
  checkRectangle({ page: 0, ...rectangle }, frames, IMAGES);

describe('checkRectangle', () => {
  for (const [title, rectangle] of Object.entries({
    'a frame': FIRST,
    'an empty frame': EMPTY,
    'a looser rectangle': box(18, 8, 22, 20),
    'a rectangle between the frame and its ink': box(165, 65, 30, 35),
    'two whole sprites': box(20, 10, 34, 16),
  })) {
    it(`accepts ${title}`, () => assert.equal(check(rectangle), undefined));
  }

  for (const [title, rectangle, problem, meant] of [
    ['a pixel off', box(21, 10, 14, 16), /cuts through/, FIRST],
    ['a pixel short', box(40, 10, 14, 15), /cuts through/, SECOND],
    ['a sliver of the neighbour', box(20, 10, 21, 16), /cuts through/, FIRST],
    ['the far corner for the size', box(160, 60, 200, 100), /leaves the image/, CELL],
    ['the last pixel for the size', box(20, 10, 33, 25), /cuts through/, FIRST],
    ['x and y swapped', box(10, 40, 14, 16), /no sprite/, SECOND],
    ['a negative width', box(54, 10, -14, 16), /no size/, SECOND],
    ['no height', box(40, 10, 14, 0), /no size/, SECOND],
    ['a pixel over the edge', box(161, 60, 40, 40), /leaves the image, which is 200 × 100/, CELL],
    ['a negative corner', box(-30, 10, 14, 16), /leaves the image/, FIRST],
    ['bare background', box(70, 10, 14, 16), /no sprite/, SECOND],
  ] as const) {
    it(`flags ${title}`, () => {
      assert.match(check(rectangle).problem, problem);
      assert.deepEqual(check(rectangle).meant, meant);
    });
  }

  it('believes the far corner over a larger neighbour that the rectangle is more like', () => {
    const frames = [frame(FIRST), frame(box(36, 10, 30, 30))];
    assert.deepEqual(check(box(20, 10, 34, 26), frames).meant, FIRST);
    assert.deepEqual(check(box(20, 10, 33, 25), frames).meant, FIRST);
  });

  it('minds only the sprites of its own page', () => {
    assert.deepEqual(check({ ...FIRST, page: 1 }), { problem: 'It holds no sprite.' });
    assert.deepEqual(check({ ...FIRST, page: 2 }), { problem: 'The sheet has no page 2.' });
  });

  it('accepts one whole sprite whose box overlaps its neighbour’s', () => {
    const frames = [frame(FIRST), frame(box(30, 20, 14, 16))];
    assert.equal(check(box(19, 9, 16, 18), frames), undefined);
    assert.match(check(box(19, 9, 24, 26), frames).problem, /cuts through/);
  });

  it('claims no cut where the ink is unknown', () => {
    assert.equal(check(box(21, 11, 12, 14), [{ ...frame(FIRST), ink: undefined }]), undefined);
  });
});
