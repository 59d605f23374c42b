import assert from 'node:assert/strict';
import fc from 'fast-check';
import { framesOn } from '../../../../src/sheet/code/framesOn';
import { mayHoldSprites, readCode, SOURCE_EXTENSIONS } from '../../../../src/sheet/code/readCode';
import { rewrite } from '../../../../src/sheet/code/rewrite';
import { IDIOMS, LOOKALIKES } from './idioms';

const IMAGE = { width: 64, height: 32 };
const placesIn = (file, text) => readCode(text, file).places;
const cellsOf = (place) =>
  framesOn(place, IMAGE).map(({ x, y, width, height }) => [x, y, width, height].join(' '));
const cellsIn = (file, text) => placesIn(file, text).flatMap(cellsOf);

describe('readCode', () => {
  for (const [idiom, file, text, cells, image] of IDIOMS) {
    it(`reads ${idiom} in ${file}`, () => {
      assert.ok(mayHoldSprites(text, file));
      for (const saved of [
        text,
        `\ufeff${text}`,
        text.replaceAll('\n', '\r\n'),
        text.replaceAll('\n', ' \n\n'),
        text.replaceAll('  ', '\t'),
      ]) {
        assert.equal(cellsIn(file, saved).join(', '), cells);
        for (const { paths, imageNames } of placesIn(file, saved))
          assert.equal([...paths, ...imageNames].join(), image ?? '');
      }
    });
  }

  for (const [file, text] of LOOKALIKES) {
    it(`finds nothing in ${JSON.stringify(text)}`, () => assert.deepEqual(cellsIn(file, text), []));
  }

  it('takes no error message for a load', () => {
    const text = `if (!texture.loadFromFile("a.png")) throw Error("Failed to load a.png", "Fallo: a.png");`;
    assert.deepEqual(readCode(text, 'a.cpp').loads, [{ path: 'a.png', names: ['texture'] }]);
  });

  it("goes by a function's name for the rectangle that it returns", () => {
    const certaintyIn = (name) =>
      placesIn('a.cs', `Rectangle ${name}() { return new Rectangle(16, 0, 8, 12); }`)[0].certainty;
    assert.deepEqual(['GetSource', 'Get'].map(certaintyIn), ['likely', 'possible']);
  });

  it('rewrites every rectangle that has its numbers in place, and changes nothing else', () => {
    const to = { x: 40, y: 8, width: 12, height: 14 };
    let count = 0;
    for (const [idiom, file, text] of IDIOMS) {
      const [place] = placesIn(file, text);
      const edits = rewrite(place, to);
      if (!edits) continue;
      count++;
      const changed = edits.reduceRight(
        (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
        text,
      );
      assert.deepEqual(
        cellsIn(file, changed),
        ['40 8 12 14', ...cellsIn(file, text).slice(1)],
        idiom,
      );
    }
    assert.ok(count >= 20, `Only ${count} could be rewritten.`);
  });

  it('spans the whole call, and keeps a constant that need not change', () => {
    const text = 'const int Size = 16;\nvar source = new Rectangle(2 * Size, 0f, Size, Size);';
    const [place] = placesIn('a.cs', text);
    assert.equal(text.slice(place.start, place.end), 'new Rectangle(2 * Size, 0f, Size, Size)');
    const edits = rewrite(place, { x: 32, y: 4, width: 16, height: 16 });
    assert.deepEqual(
      edits.map((edit) => [text.slice(edit.start, edit.end), edit.text]),
      [['0f', '4f']],
    );
  });

  it('does not change a number that another one depends on', () => {
    const helper = (body) => `def cut(x, y, s):\n  return sheet.${body}\nrun = cut(1, 2, 16)`;
    for (const [file, text, fields] of [
      ['a.c', 'clip.x = 1; clip.y = 2; clip.w = clip.h = 16;', 'x y'],
      ['a.c', 'clip.w = 16; clip.h = 16; clip.x = 2 * clip.w; clip.y = 0;', 'x y height'],
      ['a.py', helper('subsurface((x, y, s, s * 2))'), 'x y'],
      ['a.py', helper('crop((x, y, x + s, y + s))'), 'x y'],
    ]) {
      const [{ slots }] = placesIn(file, text);
      assert.equal(slots.map(({ field }) => field).join(' '), fields, text);
    }
  });

  it('keeps !important when a size is rewritten', () => {
    const text = '.a { background: url(s.png) -8px 0; width: 16px !important; height: 8px }';
    const edits = rewrite(placesIn('a.css', text)[0], { x: 8, y: 0, width: 12, height: 8 });
    assert.deepEqual(
      edits.map((edit) => [text.slice(edit.start, edit.end), edit.text]),
      [['16px', '12px']],
    );
  });

  it('reads a generated style sheet, with its long selector and its image inline', () => {
    const names = Array.from({ length: 3000 }, (_, at) => `.icon-a${at}`);
    const image = `url(data:image/png;base64,${'iVBOR/w0KGg'.repeat(20_000)})`;
    const text =
      `${names.join(',\n')} { background-image: ${image}; width: 8px; height: 8px }\n` +
      names.map((name, at) => `${name} { background-position: -${at}px 0 }`).join('\n');
    assert.equal(cellsIn('a.css', text).at(-1), '2999 0 8 8');
  });

  it('names places and groups, and keeps different sprites apart', () => {
    const text = `class Enemies {
      Dictionary<string, Rectangle> sources = new() { { "pipe", new Rectangle(0, 0, 8, 8) }, { "brick", new Rectangle(8, 0, 8, 8) } };
      ISprite CreateGoomba() { Rectangle[] source = { new Rectangle(0, 8, 8, 8), new Rectangle(8, 8, 8, 8) }; }
      void Load() {
        run.Add(new Rectangle(0, 16, 8, 8));
        run.Add(new Rectangle(8, 16, 8, 8));
        idle = new Rectangle(0, 24, 8, 8);
        idle = new Rectangle(8, 24, 8, 8);
        fall1 = new Rectangle(16, 24, 8, 8);
        fall2 = new Rectangle(24, 24, 8, 8);
      }
    }`;
    const places = placesIn('a.cs', text);
    assert.deepEqual(
      places.map(({ name, group }) => `${name}/${group?.name ?? ''}`).join(' '),
      'pipe/ brick/ CreateGoomba/CreateGoomba CreateGoomba/CreateGoomba run/run run/run idle/ idle/ fall1/fall fall2/fall',
    );
    const { group } = places[2];
    assert.equal(group, places[3].group);
    assert.equal(
      text.slice(group.start, group.end),
      '{ new Rectangle(0, 8, 8, 8), new Rectangle(8, 8, 8, 8) }',
    );
  });

  it('is certain of what an engine draws, and unsure of bare numbers', () => {
    const text = `a = new Rectangle(0, 0, 8, 8); batch.Draw(t, p, a, c);
      runFrames = new Rectangle(0, 0, 8, 8); b = new Rectangle(0, 0, 8, 8); c = new Sprite(t, 0, 0, 8, 8);`;
    assert.deepEqual(
      placesIn('a.cs', text).map(({ certainty }) => certainty),
      ['certain', 'likely', 'possible', 'possible'],
    );
  });

  it('lists each image with the names that it is kept under', () => {
    const text = `this.load.image('sky', 'art/sky.png'); hero.src = base + '/hero.png?v=2';
      const list = [{ id: 'tiles', src: \`\${folder}/tiles.png\` }]; texture.loadFromFile("a\\\\b.png"); load(\`\${name}.png\`)`;
    assert.deepEqual(readCode(text, 'a.js').loads, [
      { path: 'art/sky.png', names: ['sky'] },
      { path: '/hero.png', names: ['hero'] },
      { path: 'tiles.png', names: ['tiles'] },
      { path: 'a/b.png', names: ['texture'] },
    ]);
  });

  it('reads names, paths and numbers as programs save them', () => {
    const read = (file, text) =>
      placesIn(file, text).map((place) => [place.name, ...place.paths, ...cellsOf(place)]);
    assert.deepEqual(
      read(
        'a.json',
        '{ "image": "a\\/b.png", "name": "r\\u00fcn", "x": 1, "y": 2, "w": 3, "h": 4 }',
      ),
      [['rün', 'a/b.png', '1 2 3 4']],
    );
    assert.deepEqual(read('a.xml', '<a name="up &amp; go" x="1" y="2" w="3" h="4"/>'), [
      ['up & go', '1 2 3 4'],
    ]);
    assert.deepEqual(
      read('a.csv', 'name;x;y;w;h\nrun;1.256;1 024;1.4E+01;16,0\nTotal;1256;1024;14;16'),
      [['run', '1256 1024 14 16']],
    );
  });

  it('says why it skips what looks like a rectangle', () => {
    const text = `source = new Rectangle(0, 0, Global.Size, 16); destination = new Rectangle(0, 0, 8, 8);
      a = sheet.grabImage(1, 1, 32, 32); b = sheet.grabImage(2, 1, 32, 32);`;
    assert.deepEqual(
      readCode(text, 'a.java').skipped.map(({ reason }) => reason),
      [
        'Global.Size has no known value',
        'it is where the picture is drawn',
        ...Array(2).fill('its first two numbers seem to count cells'),
      ],
    );
  });

  it('reads 10,000 rectangles, and refuses more', () => {
    const textOf = (count) => `frames = [${'(1, 2, 8, 8),\n'.repeat(count)}]`;
    assert.equal(placesIn('a.py', textOf(10_000)).length, 10_000);
    assert.throws(() => placesIn('a.py', textOf(10_001)), {
      message: 'a.py holds more than 10000 rectangles.',
    });
  });

  it('gives up on definitions that refer to each other, and on loops without end', () => {
    const text = `int a = b * b, b = a * a; Rectangle source = new(a, b, 8, 8);
      void f(int x) { g(x); cut = new TextureRegion(t, x, 0, 8, 8); } void g(int x) { f(x); }
      for (int i = 0; i < 1; i += 0) frames.add(new Rectangle(0, 0, i, i));`;
    assert.deepEqual(cellsIn('a.java', text), []);
  });

  it('gives places within the text, with finite numbers, for code cut and mixed at random', () => {
    const piece = fc
      .tuple(fc.constantFrom(...IDIOMS), fc.nat(60), fc.nat(400))
      .map(([[, , text], from, length]) => text.slice(from, from + length));
    let found = 0;
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 4 }),
        fc.constantFrom(...SOURCE_EXTENSIONS),
        (pieces, extension) => {
          const text = pieces.join('');
          for (const place of placesIn(`a.${extension}`, text)) {
            found++;
            for (const { start, end } of [place, ...place.slots])
              assert.ok(start >= 0 && start <= end && end <= text.length);
            assert.doesNotMatch(cellsOf(place).join(), /NaN|Infinity/);
          }
        },
      ),
      { seed: 1, numRuns: 400 },
    );
    assert.ok(found >= 100, `Only ${found} places were found.`);
  });

  it('does not read a file that has no word of sprites', () => {
    assert.equal(mayHoldSprites('const version = [1, 2, 10, 14]; // correct', 'a.ts'), false);
    assert.equal(mayHoldSprites('new Sprite(0, 0, 8, 8)', 'notes.md'), false);
  });
});
