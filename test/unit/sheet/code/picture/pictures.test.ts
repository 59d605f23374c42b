import assert from 'node:assert/strict';
import {
  asText,
  commandLink,
  describeFrames,
} from '../../../../../src/sheet/code/picture/hoverText';
import { arrangeLine, Pictures } from '../../../../../src/sheet/code/picture/pictures';
import type { CodePlace, Group } from '../../../../../src/sheet/code/Reading';

const FRAME = { x: 181, y: 1, width: 16, height: 23, page: 0 };

function placeAt(start: number, image?: string, group?: Group): CodePlace & { image?: string } {
  const rest = { certainty: 'likely' as const, paths: [], imageNames: [], slots: [] };
  return { start, end: start + 5, frames: [FRAME], image, group, ...rest };
}

const startsOf = (picture) => picture?.places.map(({ start }) => start).join('+');

describe('The pictures of a file', () => {
  const run = { start: 0, end: 50 };

  it('play a list where it begins, with those members that share an image', () => {
    const places = [placeAt(10, 'a', run), placeAt(20, 'b', run), placeAt(30, 'a', run)];
    const pictures = new Pictures([...places, placeAt(40, undefined, run), placeAt(60, 'a')]);
    assert.deepEqual(pictures.all.map(startsOf), ['10+30', '10', '20', '30', '60']);
    assert.equal(pictures.all[0].start, 0);
    assert.deepEqual(
      places.map((place) => startsOf(pictures.groupOf(place))),
      ['10+30', undefined, '10+30'],
    );
  });

  it('go before the text if one stands for the line, and else after it', () => {
    const [list, one, two] = new Pictures([placeAt(10, 'a', run), placeAt(20, 'a', run)]).all;
    const arranged = (pictures, hasRoom = true) => {
      const { before, after } = arrangeLine(pictures, hasRoom);
      return [startsOf(before), after.map(startsOf)];
    };
    assert.deepEqual(arranged([one]), ['10', []]);
    assert.deepEqual(arranged([one], false), [undefined, ['10']]);
    assert.deepEqual(arranged([list, one]), ['10+20', []]);
    assert.deepEqual(arranged([list, one, two]), ['10+20', ['10', '20']]);
    assert.deepEqual(arranged([one, two]), [undefined, ['10', '20']]);
  });
});

describe("A hover's text", () => {
  it('leaves no sign of a name to Markdown', () => {
    const name = '**[x](command:a)** <b> `$(bug)` www.example.com &amp; é\\';
    const text = asText(`${name}\n`);
    assert.match(text.replace(/&#\d+;/g, ''), /^[a-zé ]+$/);
    assert.equal(
      text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
      name,
    );
  });

  it('keeps a path whole within a link, though it is decoded twice', () => {
    const argument = { path: 'C:\\a (1)\\100%41 #?.cs' };
    const [, query] = /^\[Play\]\(command:play\?([^\s()]+)\)$/.exec(
      commandLink('Play', 'play', argument),
    );
    assert.deepEqual(JSON.parse(decodeURIComponent(decodeURIComponent(query))), [argument]);
  });

  it('gives the size of one frame or of several', () => {
    assert.equal(describeFrames([FRAME]), '16 × 23 at (181, 1)');
    assert.equal(describeFrames([FRAME, FRAME]), '2 frames of 16 × 23');
    assert.equal(describeFrames([FRAME, { ...FRAME, width: 9 }]), '2 frames');
  });
});
