import assert from 'node:assert/strict';
import { matchAnimations } from '../../../src/domain/companion/matchAnimations';
import { MOODS, POSES } from '../../../src/domain/companion/mood';
import { LASTS } from '../../../src/domain/companion/Moods';
import { poseSteps, thinOut } from '../../../src/domain/companion/poseSteps';
import { Clip } from '../../../src/domain/sprite/Clip';
import { ReactingSprite } from '../../../src/domain/sprite/ReactingSprite';
import { RunningSprite } from '../../../src/domain/sprite/RunningSprite';

/** Two frames for each name, each with 10 × 16 pixels of ink in a cell of 20 × 20. */
function sheetOf(...names) {
  const frames = Array.from({ length: 2 * names.length }, (_, at) => ({
    ...{ page: 0, x: 20 * at, y: 0, width: 20, height: 20, origin: { x: 10, y: 20 } },
    ink: { x: 20 * at + 5, y: 2, width: 10, height: 16 },
  }));
  return { frames, animations: names.map((name, at) => ({ name, frames: [2 * at, 2 * at + 1] })) };
}

function matched(names: string[], assigned = {}) {
  const matches = Object.entries(matchAnimations(sheetOf(...names).animations, assigned));
  return Object.fromEntries(matches.map(([pose, { name }]) => [pose, name]));
}

const cellsOf = (steps) => steps.map(({ x }) => Math.floor(x / 20));

describe('Matching animations to moods', () => {
  it('knows the usual names, however they are written', () => {
    assert.deepEqual(
      matched(['Hero_Idle', 'heroRunning', 'HURT', 'jump 2', 'cat/sleeping', 'Fall', 'Death']),
      {
        ...{ idle: 'Hero_Idle', typing: 'heroRunning', worried: 'HURT' },
        ...{ cheering: 'jump 2', fallen: 'Death', asleep: 'cat/sleeping' },
      },
    );
  });

  it('takes each mood by its own name', () => {
    assert.deepEqual(Object.values(matched([...POSES])), POSES);
  });

  it('takes whole words only', () => {
    assert.deepEqual(matched(['trunk', 'white', 'swing', 'wind', 'wing', 'carpet', 'node']), {});
  });

  it('prefers a run to a walk, the plainest name, and a view from the side', () => {
    assert.equal(matched(['walk', 'run attack', 'run']).typing, 'run');
    assert.equal(matched(['walk_down', 'walk_up', 'walk_right']).typing, 'walk_right');
  });

  it("passes over the character's name", () => {
    assert.deepEqual(matched(['pet_idle', 'pet_run']), { idle: 'pet_idle', typing: 'pet_run' });
    assert.deepEqual(matched(['run_left', 'run_right']), { typing: 'run_right' });
  });

  it('follows an assignment while its animation exists', () => {
    assert.equal(matched(['run', 'row 2'], { typing: 'row 2' }).typing, 'row 2');
    assert.equal(matched(['run'], { typing: 'row 2' }).typing, 'run');
  });
});

describe('The steps of a pose', () => {
  it('are its animation, but it stays fallen and sleeps still', () => {
    const stepsOf = poseSteps(sheetOf('idle', 'run', 'die', 'sleep'));
    assert.deepEqual(cellsOf(stepsOf('typing')), [2, 3]);
    assert.deepEqual(cellsOf(stepsOf('asleep')), [7]);
    const fall = new Clip(stepsOf('fallen'));
    fall.advance(LASTS.fallen);
    assert.deepEqual(cellsOf([fall.getFrame()]), [5]);
  });

  it('act out every mood with a nameless film, which runs twice as fast for typing', () => {
    const stepsOf = poseSteps(sheetOf('all frames'));
    assert.deepEqual(
      [stepsOf('idle'), stepsOf('typing')].map((steps) => steps.map(({ duration }) => duration)),
      [
        [100, 100],
        [50, 50],
      ],
    );
    assert.equal(new Set(MOODS.map((mood) => JSON.stringify(stepsOf(mood)))).size, 8);
  });

  it('stand in one frame where the art only runs and fights', () => {
    assert.deepEqual(cellsOf(poseSteps(sheetOf('attack', 'run'))('idle')), [2]);
  });

  it('can be thinned out to the same length and the same end', () => {
    const steps = sheetOf('a', 'b', 'c', 'd')
      .frames.slice(1)
      .map((frame) => ({ ...frame, duration: 10 }));
    const thinned = thinOut(steps, 3);
    assert.deepEqual(cellsOf(thinned), [3, 6, 7]);
    assert.deepEqual(
      thinned.map(({ duration }) => duration),
      [30, 30, 10],
    );
  });

  it('lay a body on its back where its feet were, whatever its origin or turn', () => {
    for (const change of [{}, { origin: { x: 0, y: 0 } }, { rotation: 270, width: 12 }]) {
      const sheet = sheetOf('idle');
      Object.assign(sheet.frames[0], change);
      const [up, down] = poseSteps(sheet)('fallen').map((step) => new Clip([step]).extent);
      const feetOf = ({ x, y, width, height }) => [x + width / 2, y + height];
      assert.deepEqual([down.width, down.height], [up.height, up.width]);
      assert.deepEqual(feetOf(down), feetOf(up));
    }
  });
});

describe('ReactingSprite', () => {
  it('plays where the other sprite stopped, unmirrored', () => {
    const { frames } = sheetOf('run', 'cheer');
    const running = new RunningSprite(new Clip(frames.slice(0, 2)), { width: 60, height: 60 });
    running.update(1200);
    const reacting = new ReactingSprite(new Clip(frames.slice(2)), running);
    const drawn = [];
    const surface = { drawFrame: (...call) => drawn.push(call) };
    running.draw(surface);
    reacting.update(150);
    reacting.draw(surface);
    assert.equal(drawn[0][2], 'left');
    assert.deepEqual(drawn[1], [frames[3], drawn[0][1]]);
    assert.equal(reacting.timeToNextChange(), 50);
  });
});
