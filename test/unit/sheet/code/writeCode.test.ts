import assert from 'node:assert/strict';
import { Script } from 'node:vm';
import fc from 'fast-check';
import { FORMATS, formatsForLanguage } from '../../../../src/sheet/code/formats';
import { readSelection } from '../../../../src/sheet/code/readSelection';
import { writeCode } from '../../../../src/sheet/code/writeCode';
import type { Frame } from '../../../../src/domain/sprite/Sheet';
import { AWKWARD_NAMES } from './awkwardNames';

const SIZE = { width: 100, height: 80 };
const GRID = { left: 1, top: 1, width: 16, height: 20, gapX: 2, gapY: 2 };

const readRectangles = (text, [image]: { width; height }[], grid?) =>
  readSelection({ text }, image, grid).rectangles;

function cell(column, row, grid = GRID): Frame {
  const { left, top, width, height, gapX, gapY } = grid;
  const [x, y] = [left + column * (width + gapX), top + row * (height + gapY)];
  return { x, y, width, height, page: 0, origin: { x: 8, y: 20 } };
}

function sourceOf(frames, grid = undefined, names = ['run']) {
  const animations = names.map((name) => ({ name, frames: frames.map((_, index) => index) }));
  return {
    name: 'hero',
    images: [{ name: 'hero.png', ...SIZE }],
    sheet: { frames, animations },
    grid,
  };
}

const played = ({ frames }, animation) =>
  animation.frames.map((index, step) => {
    const { rotation, ...frame } = frames[index];
    const duration = Number((animation.durations?.[step] ?? frame.duration ?? 100).toFixed(6));
    return { ...frame, origin: { ...frame.origin }, duration, ...(rotation && { rotation }) };
  });

const upTo = (max, min = 0) => fc.integer({ min, max });
const anyName = fc.oneof(
  fc.constantFrom(...AWKWARD_NAMES),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
const anyOrigin = fc.record({ x: upTo(60, -9).map((n) => n / 2), y: upTo(30, -9) });
const anyDuration = fc.option(upTo(2000, 1), { nil: undefined });
const anyFrame = fc.record({
  x: upTo(60),
  y: upTo(40),
  width: upTo(40, 1),
  height: upTo(40, 1),
  page: fc.constantFrom(0, 0, 0, 1),
  origin: anyOrigin,
  duration: anyDuration,
  rotation: fc.constantFrom(undefined, undefined, undefined, 90, 180, 270),
});
const six = (item) => fc.array(item, { minLength: 6, maxLength: 6 });
const anyCells = fc
  .record({
    left: upTo(1),
    top: upTo(1),
    width: upTo(20, 1),
    height: upTo(20, 1),
    gapX: upTo(1),
    gapY: upTo(1),
  })
  .chain((grid) => {
    const places = six(fc.tuple(upTo(3), upTo(2)));
    const look = fc.record({ origin: anyOrigin, duration: anyDuration });
    const looks = fc.oneof(
      six(look),
      look.map((one) => Array(6).fill(one)),
    );
    return fc.tuple(places, looks).map(([places, looks]: [number[][], object[]]) => ({
      grid,
      frames: places.map(([column, row], index) => ({
        ...cell(column, row, grid),
        ...looks[index],
      })),
    }));
  });
const anyStepDuration = fc.oneof(
  upTo(2000, 1),
  upTo(60, 1).map((rate) => 1000 / rate),
);
const anyAnimation = fc
  .tuple(
    anyName,
    fc.array(upTo(5), { minLength: 1, maxLength: 5 }),
    fc.oneof(
      fc.constant(undefined),
      six(anyStepDuration),
      anyStepDuration.map((one) => Array(6).fill(one)),
    ),
  )
  .map(([name, frames, durations]) => ({
    name,
    frames,
    durations: (durations as number[])?.slice(0, frames.length),
  }));
const anySource = fc
  .record({
    name: anyName,
    files: fc.tuple(anyName, anyName),
    layout: fc.oneof(anyCells, fc.record({ grid: fc.constant(undefined), frames: six(anyFrame) })),
    animations: fc.array(anyAnimation, { minLength: 1, maxLength: 3 }),
  })
  .map(({ name, files, layout: { grid, frames }, animations }) => ({
    name,
    images: files.map((name) => ({ name, ...SIZE })),
    sheet: { frames: frames as Frame[], animations },
    grid,
  }));
const RUNS = { seed: 4, numRuns: 40 };

describe('writeCode', () => {
  for (const format of FORMATS) {
    it(`writes ${format} that reads back to the same frames`, () => {
      fc.assert(
        fc.property(anySource, (source) => {
          const { sheet, images } = source;
          const expected = sheet.animations.flatMap((animation) => played(sheet, animation));
          const found = readRectangles(writeCode(format, source), images);
          // CSS keeps time in percentages, which read back to a hundredth of a millisecond.
          if (format === 'css') {
            for (const frame of expected) frame.duration = Number(frame.duration.toFixed(2));
          }
          assert.deepEqual(found, expected);
        }),
        RUNS,
      );
    });

    it(`writes ${format} that reads back under every awkward name`, () => {
      const frames = [cell(0, 0), cell(1, 0)];
      for (const grid of format === 'phaser' ? [undefined, GRID] : [undefined]) {
        const found = readRectangles(writeCode(format, sourceOf(frames, grid, AWKWARD_NAMES)), [
          SIZE,
        ]);
        assert.deepEqual(
          found,
          AWKWARD_NAMES.flatMap(() => played({ frames }, { frames: [0, 1] })),
        );
      }
    });

    it(`writes ${format} in which one animation's lines read back alone`, () => {
      const frames = [cell(0, 0), { ...cell(1, 0), rotation: 90 }, { ...cell(2, 1), duration: 70 }];
      const source = sourceOf(frames, undefined, ['stand', 'walk', 'fall']);
      source.sheet.animations[1].frames = [2, 1, 2, 0];
      const lines = writeCode(format, source).split('\n');
      const isCss = format === 'css';
      const [start, end] = ['walk', 'fall'].map((name) =>
        lines.findIndex((line) => RegExp(isCss ? `^.hero-${name} {` : name, 'i').test(line)),
      );
      for (const first of isCss ? [start] : [start, start + 1]) {
        const found = readRectangles(lines.slice(first, end).join('\n'), [SIZE]);
        assert.deepEqual(found, played(source.sheet, source.sheet.animations[1]));
      }
    });

    it(`leaves rotation and pages out of ${format} unless an exported frame has them`, () => {
      const source = sourceOf([cell(0, 0), { ...cell(1, 0), rotation: 90, page: 1 }]);
      source.images.push({ name: 'more.png', ...SIZE });
      for (const word of [/rotat/i, /page/i, /more\.png/])
        assert.match(writeCode(format, source), word);
      source.sheet.animations[0].frames = [0];
      assert.doesNotMatch(writeCode(format, source), /rotat|page|more\.png/i);
    });
  }

  it('writes JavaScript and JSON that parse, whatever the names', () => {
    fc.assert(
      fc.property(anySource, (source) => {
        new Script(writeCode('phaser', source));
        new Script(writeCode('canvas', source));
        const { animations } = JSON.parse(writeCode('json', source));
        assert.equal(Object.keys(animations).length, source.sheet.animations.length);
      }),
      RUNS,
    );
  });

  it('writes a plain steps() for an even strip, and keyframes for any other', () => {
    const strip = [cell(1, 1), cell(2, 1), cell(3, 1)];
    assert.match(
      writeCode('css', sourceOf(strip)),
      /hero-run 300ms steps\(3\) infinite;[^]*from {.* -19px -23px; }\s+to {.* -73px -23px; }/,
    );
    const held = writeCode('css', sourceOf([...strip.slice(0, 2), { ...strip[2], duration: 200 }]));
    assert.match(held, /hero-run 400ms steps\(1\) infinite/);
    assert.deepEqual(held.match(/\d+%/g), ['0%', '25%', '50%']);
  });

  it('gives CSS distinct, legal names, and a URL that nothing breaks out of', () => {
    const names = ['run left', 'RunLeft', '} *{', 'in', '走る'];
    const source = { ...sourceOf([cell(0, 0)], undefined, names), name: 'ease' };
    source.images[0].name = 'art/a")\n</style>#.png';
    const code = writeCode('css', source);
    assert.deepEqual(code.match(/(?<=@keyframes )\S+/g), [
      ...['ease-run-left', 'ease-run-left2', 'ease-animation', 'ease-in2', 'ease-走る'],
    ]);
    assert.ok(code.includes('url("art/a%22%29%0A%3C/style>%23.png")'));
    assert.match(writeCode('css', { ...source, name: '2' }), /@keyframes sprite2-run-left /);
  });

  it('begins a MonoGame batch without blur', () => {
    const code = writeCode('monogame', sourceOf([cell(0, 0)]));
    assert.match(code, /^ +spriteBatch\.Begin\(samplerState: SamplerState\.PointClamp\);$/m);
  });

  it('keeps a frame without a size blank in Godot, and its pivot a number in Phaser', () => {
    const source = sourceOf([cell(0, 0), { ...cell(1, 0), width: 0, height: 0, rotation: 90 }]);
    assert.match(writeCode('godot', source), /if not pose\.region\.has_area\(\):.*\s+return null/);
    assert.match(writeCode('phaser', source), /origin\[0\] \/ \(frame\.width \|\| 1\)/);
    assert.doesNotMatch(writeCode('phaser', source), /rotation/);
  });

  it('keeps names in JSON, and numbers a repeated one', () => {
    const names = ['__proto__', 'a "b"\n\u2028', 'run', 'run', ''];
    const { animations } = JSON.parse(writeCode('json', sourceOf([cell(0, 0)], undefined, names)));
    assert.deepEqual(Object.keys(animations), [
      '__proto__',
      'a "b"\n\u2028',
      'run',
      'run2',
      'animation',
    ]);
    assert.deepEqual(animations.run, [
      { x: 1, y: 1, width: 16, height: 20, origin: { x: 8, y: 20 }, duration: 100 },
    ]);
  });

  it('gives C# fields distinct, legal names', () => {
    const names = [
      'run left',
      'run-left',
      '2 fast',
      '😀',
      'class',
      'draw',
      'hero frames',
      'épée',
      '走る',
      'ダッシュ',
    ];
    const code = writeCode('monogame', sourceOf([cell(0, 0)], undefined, names));
    assert.deepEqual(code.match(/(?<=readonly Frame\[\] )\S+/g), [
      ...['RunLeft', 'RunLeft2', 'Animation2Fast', 'Animation', 'Class', 'Draw2', 'HeroFrames2'],
      ...['Epee', '走る', 'ダッシュ'],
    ]);
  });

  it('says so when there is nothing to write, or a frame is not on the sheet', () => {
    assert.throws(() => writeCode('json', sourceOf([])), /no animation with frames/);
    assert.throws(
      () => writeCode('json', sourceOf([{ ...cell(0, 0), page: 1 }])),
      /Frame 0 of “run”/,
    );
  });

  it('refuses too many steps before it looks at any of them', () => {
    const source = sourceOf([cell(0, 0)], undefined, ['run', 'fall']);
    source.sheet.animations[0].frames = Array(100_000).fill(7);
    assert.throws(() => writeCode('json', source), /100001 steps, more than the limit of 100000/);
  });

  describe('for a grid in Phaser', () => {
    const timed = (...timings: number[][]) => {
      const source = sourceOf([cell(0, 0), cell(1, 0)], GRID);
      const animations = timings.map((durations) => ({ name: 'run', frames: [0, 1], durations }));
      return writeCode('phaser', { ...source, sheet: { ...source.sheet, animations } });
    };

    it('gives each animation of the same cells its own pace', () => {
      const paces = timed([1000 / 12, 1000 / 12], [70, 70]).match(/(frameRate|duration): .*/g);
      assert.deepEqual(paces, ['frameRate: 12,', 'duration: 140,']);
    });

    it('keeps the indexes where one step is held', () => {
      assert.match(
        timed([50, 150]),
        /frame: 0, .* duration: 50 },\s+{ frame: 1, .* duration: 150 /,
      );
    });

    it('gives the frame size and counts empty cells', () => {
      const code = writeCode('phaser', sourceOf([cell(0, 0), cell(3, 0), cell(1, 2)], GRID));
      assert.match(code, /frameWidth: 16, frameHeight: 20, margin: 1, spacing: 2 /);
      assert.match(code, /frames: \[0, 3, 11\] }\),\s+frameRate: 10,/);
    });

    it('counts the rows above a grid that begins further down', () => {
      const grid = { ...GRID, top: 23 };
      assert.match(writeCode('phaser', sourceOf([cell(1, 0, grid)], grid)), /frames: \[6\]/);
    });

    it("reads one animation's lines back in the sheet's grid", () => {
      for (const duration of [100, 70]) {
        const code = writeCode('phaser', sourceOf([cell(3, 0), { ...cell(1, 2), duration }], GRID));
        const lines = code.match(/^.*(?:generateFrameNumbers|{ frame: \d).*$/gm).join('\n');
        const corners = readRectangles(lines, [SIZE], GRID).map(({ x, y }) => [x, y]);
        assert.deepEqual(corners, [
          [55, 1],
          [19, 45],
        ]);
      }
    });

    const uneven = { ...GRID, gapY: 5 };
    const shifted = { ...GRID, top: 4 };
    for (const [reason, frames, grid] of [
      ['the gaps differ', [cell(1, 1, uneven)], uneven],
      ['the margins differ', [cell(1, 1, shifted)], shifted],
      ['a frame is no cell', [cell(0, 0), { ...cell(1, 0), width: 15 }], GRID],
      ['a cell has two origins', [cell(0, 0), { ...cell(0, 0), origin: { x: 0, y: 0 } }], GRID],
      ['a cell is turned', [{ ...cell(0, 0), rotation: 180 }], GRID],
    ] as const) {
      it(`falls back to rectangles where ${reason}`, () => {
        assert.match(writeCode('phaser', sourceOf(frames, grid)), /load\.image/);
      });
    }
  });
});

describe('formatsForLanguage', () => {
  it("suggests the formats of the editor's language, if there are any", () => {
    const suits = {
      csharp: ['monogame'],
      typescript: ['phaser', 'canvas'],
      html: ['phaser', 'canvas', 'css'],
      scss: ['css'],
      python: ['pygame'],
      lua: ['love'],
      gdscript: ['godot'],
      jsonc: ['json'],
      rust: [],
      constructor: [],
    };
    assert.deepEqual(Object.keys(suits).map(formatsForLanguage), Object.values(suits));
  });
});
