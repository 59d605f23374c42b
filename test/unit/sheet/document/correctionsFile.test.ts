import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Ajv from 'ajv';
import { keepBothSides } from '../../../../src/host/sheet/documents/keepBothSides';
import { readCorrections } from '../../../../src/host/sheet/documents/readCorrections';
import { deleteAnimation } from '../../../../src/sheet/document/animating';
import { NO_CORRECTIONS } from '../../../../src/sheet/document/corrections';
import { mergeCorrections } from '../../../../src/sheet/document/mergeCorrections';
import {
  isSameCorrections,
  writeCorrections,
} from '../../../../src/sheet/document/writeCorrections';
import {
  adjust,
  after,
  artOf,
  box,
  define,
  found,
  names,
  opened,
  reexported,
  remove,
} from './sheets';

const root = join(__dirname, '../../../..');
const sample = readFileSync(
  join(root, 'test/unit/storage/samples/corrections-v1.sidecade'),
  'utf8',
);
const schema = JSON.parse(readFileSync(join(root, 'media/corrections.schema.json'), 'utf8'));
const isValid = new Ajv({ strict: false, validateFormats: false }).compile(schema);
const grid = (width) => (sheet) => ({
  ...sheet.corrections,
  grid: { width, height: 20, left: 0, top: 0, gapX: 0, gapY: 0 },
});

describe('a corrections file', () => {
  it('of version 1 is written back the same, and fits the contributed schema', () => {
    assert.equal(writeCorrections(readCorrections(sample)), sample);
    assert.ok(isValid(JSON.parse(sample)), JSON.stringify(isValid.errors));
  });

  it('holds only what was decided, a fact to a line', () => {
    assert.equal(writeCorrections(after(found()).corrections), '{\n  "version": 1\n}\n');
    const lines = (...steps) => writeCorrections(after(found(), ...steps).corrections).split('\n');
    const [before, held] = [
      lines(define('run', [0, 1, 2])),
      lines(define('run', [0, 1, 2], [100, 250, 100])),
    ];
    assert.deepEqual(
      held.filter((line) => !before.includes(line)),
      ['      { "x": 22, "y": 2, "width": 10, "height": 16, "pixels": "b", "duration": 250 },'],
    );
  });

  it('keeps any name as text', () => {
    for (const name of ['[ a ]', '"<b>", \\n {', '__proto__', 'é🙂', 'a\uFFFD', ' ']) {
      assert.equal(after(found(), define(name, [0])).listed.at(-1).name, name);
    }
  });

  it('is read the same however it was saved or tidied', () => {
    const pretty = JSON.stringify(JSON.parse(sample), undefined, '\t');
    for (const text of [
      sample.replaceAll('\n', '\r\n'),
      `\uFEFF\n${sample}\n\n`,
      `// ours\n${pretty}`,
      sample.replace(/\n}/, ',}'),
    ]) {
      assert.ok(isSameCorrections(readCorrections(text), readCorrections(sample)));
    }
  });

  for (const [text, cause] of [
    ['', /is empty/],
    [sample.slice(0, 200), /cut short/],
    [sample.replace('  "faces"', '<<<<<<< HEAD\r\n  "faces"'), /unresolved merge conflict/],
    ['{ "version": 2, "new": [ }', /newer Sidecade wrote it, in format 2/],
    ['{ "version": 1, "animatons": [] }', /unknown field "animatons"/],
    ['{ "animations": [] }', /lacks "version"/],
    ['[]', /must be an object/],
    [sample.replace('"run"', '"r\uFFFDn"'), /not UTF-8/],
    [
      sample.replace('"width": 12', '"width": 1e12'),
      /"frames\.0\.width" must be a whole number from 1 to 16384/,
    ],
    [sample.replace('"duration": 250', '"duration": 0'), /milliseconds from 1/],
    ['{ "version": 1, "animations": [{ "name": "run" }] }', /"steps" or a "tag"/],
  ] as const) {
    it(`is refused with ${cause}`, () => {
      assert.throws(() => readCorrections(text), cause);
      if (/must be|unknown|lacks|"steps"|milli/.test(cause.source))
        assert.ok(!isValid(JSON.parse(text)));
    });
  }
});

describe('two people on one sheet', () => {
  const base = after(
    found(),
    define('idle', [0]),
    define('run', [4, 5, 6]),
    adjust(3, { height: 17 }),
  );
  const merged = (mine, theirs) => {
    const result = mergeCorrections(base.corrections, mine.corrections, theirs.corrections);
    return { ...result, sheet: opened(mine.found, result.corrections) };
  };
  const mine = after(base, define('attack', [1, 2]), define('run', [4, 5, 6], [100, 100, 60]));
  const theirs = after(base, define('jump', [7]), adjust(2, { width: 11 }), define('idle', [0, 1]));

  function assertHasBoth(sheet) {
    assert.deepEqual(names(sheet), ['row 1', 'row 2', 'idle', 'run', 'attack', 'jump']);
    assert.deepEqual(
      [artOf(sheet, 'idle'), sheet.named('run').durations, sheet.flags],
      ['ab', [100, 100, 60], []],
    );
    assert.deepEqual(
      [sheet.frames.length, box(sheet.frames[sheet.named('attack').frames[1]])],
      [8, [42, 2, 11, 16]],
    );
  }

  function mergedByGit(ours, others, ...options: string[]): string {
    const folder = mkdtempSync(join(tmpdir(), 'sidecade-merge-'));
    try {
      const files = [ours, base, others].map(({ corrections }, at) => {
        writeFileSync(join(folder, String(at)), writeCorrections(corrections));
        return join(folder, String(at));
      });
      return spawnSync('git', ['merge-file', '--stdout', ...options, ...files], {
        encoding: 'utf8',
      }).stdout;
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  it('merge in git without a conflict', () => {
    assertHasBoth(opened(found(), readCorrections(mergedByGit(mine, theirs))));
  });

  it('keep both sides where git sees a conflict', () => {
    for (const options of [[], ['--diff3']]) {
      const text = mergedByGit(
        after(base, define('swim', [1])),
        after(base, define('walk', [2])),
        ...options,
      );
      assert.throws(() => readCorrections(text), /merge conflict/);
      const sheet = opened(found(), keepBothSides(text.replaceAll('\n', '\r\n')));
      assert.deepEqual(
        [names(sheet).slice(2), sheet.frames.length],
        [['idle', 'run', 'swim', 'walk'], 8],
      );
    }
    assert.throws(() => keepBothSides(sample), /no merge conflict/);
  });

  it('merge in Sidecade to the same', () => {
    const { sheet, keptBoth, hasGridConflict } = merged(mine, theirs);
    assertHasBoth(sheet);
    assert.deepEqual([keptBoth, hasGridConflict], [[], false]);
  });

  it('lose neither version of what both have changed', () => {
    const { sheet, keptBoth, hasGridConflict } = merged(
      after(base, define('run', [1]), adjust(7, { x: 61 }), grid(10)),
      after(base, define('run', [2]), adjust(7, { y: 21 }), grid(40)),
    );
    assert.deepEqual(
      [artOf(sheet, 'run'), artOf(sheet, 'run (theirs)'), sheet.frames.length],
      ['b', 'c', 9],
    );
    assert.deepEqual([keptBoth.length, hasGridConflict], [2, true]);
  });

  it('take deletions, unless the other has changed the same thing', () => {
    const deleting = after(
      base,
      ...['idle', 'run'].map((name) => (sheet) => deleteAnimation(sheet, name)),
      remove(0),
    );
    const { sheet } = merged(mine, deleting);
    assert.deepEqual([names(sheet).slice(2), sheet.frames.length], [['run', 'attack'], 7]);
  });

  it('place work that was done on the image before its re-export', () => {
    const anew = reexported(mine, found(['swim', 'abcd', 'efgh']));
    const { corrections } = mergeCorrections(
      NO_CORRECTIONS,
      anew.corrections,
      after(found(), define('jump', [7])).corrections,
    );
    const sheet = opened(anew.found, corrections);
    assert.deepEqual([artOf(sheet, 'jump'), sheet.flags], ['h', []]);
  });
});
