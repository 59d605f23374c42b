import assert from 'node:assert/strict';
import { Random } from '../../../../../src/domain/Random';
import {
  drawEnlarged,
  drawMap,
  drawThumbnail,
  MOST_STEPS,
} from '../../../../../src/host/codeFeatures/pictures/drawPictures';
import { drawStrip } from '../../../../../src/sheet/code/picture/drawStrip';
import { blankPixels, wordsOf, type Pixels } from '../../../../../src/sheet/pixels';
import { decodePng } from '../../../../../src/sheet/sources/image/decodePng';

const LOOK = { isDark: true, reduceMotion: 'auto' };
const ROOMY = { width: 100, height: 100 };
const box = (x, y, width, height, more = {}) => ({ x, y, width, height, page: 0, ...more });

/** Each digit is an opaque pixel with that much red. */
function imageOf(...rows: string[]): Pixels {
  const image = blankPixels({ width: rows[0].length, height: rows.length });
  wordsOf(image).set([...rows.join('')].map((sign) => (sign === '.' ? 0 : 0xff000000 | +sign)));
  return image;
}

function rowsOf(pixels: Pixels): string[] {
  const signs = [...wordsOf(pixels)].map((word) => (word ? word & 255 : '.')).join('');
  return signs.match(new RegExp(`.{${pixels.width}}`, 'g'));
}

const svgIn = (uri: string) => atob(uri.split(',')[1]);
const pixelsIn = (svg: string) =>
  decodePng(Buffer.from(/png;base64,([^"]+)/.exec(svg)[1], 'base64'));
const IMAGE = imageOf('123.', '456.', '...7');

describe('A strip of frames', () => {
  const draw = (frames, options?) => rowsOf(drawStrip([IMAGE], frames, ROOMY, options).pixels);

  it('stands frames on their bottom centres, or on their origins', () => {
    assert.deepEqual(draw([box(0, 0, 3, 2), box(3, 2, 1, 1)]), ['123.......', '456.....7.']);
    const origin = { x: 0, y: 0 };
    assert.deepEqual(draw([box(0, 0, 3, 2, { origin }), box(3, 2, 1, 1, { origin })]), [
      '123....7..',
      '456.......',
    ]);
  });

  it('turns a packed frame upright', () => {
    assert.deepEqual(draw([box(0, 0, 3, 2, { rotation: 90 })]), ['36', '25', '14']);
    assert.deepEqual(draw([box(0, 0, 3, 2, { rotation: 180 })]), ['654', '321']);
    assert.deepEqual(draw([box(0, 0, 3, 2, { rotation: 270 })]), ['41', '52', '63']);
  });

  it('leaves empty what is off the image, and trims only if asked', () => {
    assert.deepEqual(draw([box(-1, -1, 3, 2)]), ['...', '.12']);
    assert.deepEqual(draw([box(3, 1, 2, 3)]), ['..', '7.', '..']);
    assert.deepEqual(draw([box(3, 1, 2, 3)], { isTrimmed: true }), ['7']);
  });

  it('shrinks a large frame without darkening its edge', () => {
    const { pixels } = drawStrip([imageOf('8.', '4.')], [box(0, 0, 2, 2)], { width: 1, height: 1 });
    assert.deepEqual([...pixels.data], [6, 0, 0, 128]);
  });
});

describe('The pictures of code', () => {
  it('hold the very pixels, enlarged by a whole number', async () => {
    const svg = svgIn(await drawEnlarged(IMAGE, [box(1, 0, 2, 2)], LOOK));
    assert.deepEqual(rowsOf(pixelsIn(svg)), ['23', '56']);
    assert.match(svg, /width="112" height="112" viewBox="0 0 2 2".*pixelated/);
    assert.doesNotMatch(svg, /animation/);
  });

  it("play with the code's durations, unless the system reduces motion", async () => {
    const frames = [box(0, 0, 1, 1, { duration: 300 }), box(1, 0, 1, 1, { duration: 100 })];
    const svg = await drawThumbnail(IMAGE, frames, 18, LOOK);
    assert.match(svg, /\{0%\{transform:translate\(0px\)\}75%\{transform:translate\(-5px\)\}\}/);
    assert.match(svg, /400ms steps\(1\) infinite/);
    assert.match(svg, /prefers-reduced-motion/);
    const always = await drawThumbnail(IMAGE, frames, 18, { ...LOOK, reduceMotion: 'off' });
    assert.doesNotMatch(always, /prefers-reduced-motion/);
  });

  it('put black art on a light backdrop only in a dark theme', async () => {
    const backdrop = async (isDark: boolean) =>
      /fill="(#\w+)"/.exec(
        await drawThumbnail(IMAGE, [box(0, 0, 3, 2)], 18, { ...LOOK, isDark }),
      )[1];
    assert.deepEqual([await backdrop(true), await backdrop(false)], ['#bbb', '#8883']);
  });

  it('mark the rectangle on the map', async () => {
    const svg = svgIn(await drawMap(IMAGE, [box(1, 1, 2, 1)], [], LOOK));
    // The map is 38 times the image, with a margin of 3, and the outline lies just outside.
    assert.match(svg, /<rect x="40" y="40" width="78" height="40" stroke-width="2"/);
  });

  it('are sound for any numbers', async () => {
    const odd = [0, -7, 0.3, 1e9, -1e30, Infinity, NaN];
    for (const value of odd) {
      for (const frame of [box(value, value, 2, 2), box(1, 1, value, 2), box(1, 1, value, value)]) {
        const svgs = [
          await drawThumbnail(IMAGE, [frame, box(0, 0, 1, 1)], 18, LOOK),
          svgIn(await drawEnlarged(IMAGE, [frame], LOOK)),
          svgIn(await drawMap(IMAGE, [frame], [frame], LOOK)),
        ];
        for (const svg of svgs)
          assert.doesNotMatch(svg.replace(/href="[^"]*"/, ''), /NaN|Infinity|(width|height)="-/);
      }
    }
  });

  it('fit into a hover even if they are all noise', async () => {
    const [noise, random] = [blankPixels({ width: 400, height: 400 }), new Random(1)];
    noise.data.set(noise.data.map(() => random.integer(256)));
    const frames = Array.from({ length: MOST_STEPS }, (_, at) =>
      box(5 * at, 5 * at, 60, 60, { duration: 10_000 + at }),
    );
    const pictures = await Promise.all([
      drawEnlarged(noise, [box(0, 0, 112, 112)], LOOK),
      drawEnlarged(noise, frames, LOOK),
      drawMap(noise, frames, frames, LOOK),
    ]);
    assert.ok(pictures.join('').length < 95_000, `${pictures.join('').length} characters`);
  });
});
