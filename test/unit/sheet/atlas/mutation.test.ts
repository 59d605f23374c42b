import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { WHOLE_PAGE } from '../../../../src/sheet/sources/atlas/atlas';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { writeAtlas } from '../../../../src/sheet/exports/writeAtlas';
import { atlasOf, GODOT_3, GODOT_4, MONOGAME, PLISTS, SAMPLES } from './samples';

const TOKENS = [
  '',
  '-1',
  '0',
  '0.5',
  '1e999',
  '99999999',
  'NaN',
  'null',
  'true',
  '[]',
  '{}',
  '""',
  '"__proto__"',
  '\n',
  '\n\n',
  ':',
  ',',
  '<',
  '&',
  '\0',
];

const TEXTS = {
  ...SAMPLES,
  ...PLISTS,
  monoGame: MONOGAME,
  godot3: GODOT_3,
  godot4: GODOT_4,
  asepriteFiles: atlasOf(['a (x) 1.ase', 'a (x) 2.ase', 'a (y) 2.ase', 'b 0.ase', 'c #u 0.ase'], {
    frameTags: [
      { name: 't', from: 1, to: 2, direction: 'pingpong' },
      { name: 't', from: 0, to: 0 },
      { name: 'u', from: 0, to: 3 },
    ],
  }),
  aseprite: atlasOf(['a', 'b'], {
    frameTags: [{ name: 't', from: 0, to: 1, direction: 'pingpong' }],
  }),
  pixi: atlasOf(['a', 'b'], { related_multi_packs: ['b.json'] }, { animations: { t: ['b', 'a'] } }),
  saved: writeAtlas({
    image: 'a.png',
    size: { width: 32, height: 16 },
    sheet: readAtlas(SAMPLES.newGdx),
  }),
};

function mutate(text, random) {
  const parts = text.match(/"[^"]*"|[\w.-]+|\s+|./gs);
  for (let count = 1 + random.integer(2); count > 0; count--) {
    const replacement = random.pick([[random.pick(TOKENS)], [random.pick(parts)], []]);
    parts.splice(random.integer(parts.length), random.pick([0, 1, 1, 1, 9]), ...replacement);
  }
  return parts.join('');
}

function assertSound({ images, frames, animations, own }) {
  for (const { x, y, width, height, page, origin, duration = 1 } of frames) {
    assert.ok([x, y, width, height].every(Number.isInteger));
    assert.ok((width >= 0 && height >= 0) || width === WHOLE_PAGE.width);
    assert.ok([origin.x, origin.y, duration].every(Number.isFinite) && duration > 0);
    assert.equal(typeof images[page], 'string');
  }
  for (const { frames: steps, durations = steps.map(() => 1) } of animations) {
    assert.ok(durations.length === steps.length && durations.every((each) => each >= 1));
  }
  const names = animations.map(({ name }) => name);
  assert.ok(names.length > 0 && names.every(Boolean) && new Set(names).size === names.length);
  const reached = new Set<number>(animations.flatMap((animation) => animation.frames));
  assert.ok([...reached].every((index) => index in frames));
  assert.ok(own || reached.size === frames.length);
}

describe('a mutated atlas', () => {
  for (const [format, original] of Object.entries(TEXTS)) {
    it(`ends in a sound result or a clear error: ${format}`, () => {
      const random = new Random(7);
      const outcomes = { read: 0, refused: 0 };
      for (let round = 0; round < 300; round++) {
        const text = mutate(original, random);
        let atlas;
        try {
          atlas = readAtlas(text);
        } catch (error) {
          assert.match(
            String(error),
            /^Error: (The|Frame|Line|Texture|Animation|meta)\b.*\.$/s,
            text,
          );
          outcomes.refused++;
        }
        if (atlas) {
          assertSound(atlas);
          outcomes.read++;
        }
      }
      assert.ok(outcomes.read >= 15 && outcomes.refused >= 15, JSON.stringify(outcomes));
    });
  }
});
