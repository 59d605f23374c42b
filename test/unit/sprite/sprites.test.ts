import assert from 'node:assert/strict';
import { Clip } from '../../../src/domain/sprite/Clip';
import { fitScale } from '../../../src/domain/sprite/fitScale';
import { createSprite, MODES } from '../../../src/domain/sprite/mode';
import { createModeCommands, ShowStillCommand } from '../../../src/domain/sprite/modeCommands';
import { SpriteGame } from '../../../src/domain/sprite/SpriteGame';

const frames = [80, 80, 160, 80].map((duration, index) => ({
  ...{ x: index * 20, y: 0, width: 20, height: 30, page: 0 },
  origin: { x: 14, y: 30 },
  duration,
}));
const stage = { width: 200, height: 100 };
const spriteIn = (mode) => createSprite(mode, new Clip(frames), stage);

function drawn(sprite) {
  let last;
  sprite.draw({
    drawFrame: (frame, at, heading) => (last = { frame: frames.indexOf(frame), ...at, heading }),
  });
  return last;
}

function film(mode) {
  const sprite = spriteIn(mode);
  return Array.from({ length: 500 }, () => (sprite.update(20), drawn(sprite)));
}

describe('the four sprites', () => {
  const changing = {
    still: [],
    animated: ['frame'],
    floating: ['y'],
    running: ['frame', 'x', 'heading'],
  };
  for (const mode of Object.keys(changing)) {
    it(`${mode} changes ${changing[mode].join(', ') || 'nothing'}`, () => {
      const shots = film(mode);
      const changes = (key) => shots.some((shot) => shot[key] !== shots[0][key]);
      assert.deepEqual(['frame', 'x', 'y', 'heading'].filter(changes), changing[mode]);
    });
  }

  for (const mode of MODES) {
    it(`${mode} is as fast at 30, 60 and 144 Hz as in one long step`, () => {
      const [once, ...others] = [1 / 7.5, 30, 60, 144].map((rate) => {
        const sprite = spriteIn(mode);
        for (let tick = 0; tick < Math.round(7.5 * rate); tick++) sprite.update(1000 / rate);
        return drawn(sprite);
      });
      for (const other of others) {
        assert.deepEqual([other.frame, other.heading], [once.frame, once.heading]);
        assert.ok(Math.hypot(other.x - once.x, other.y - once.y) < 1e-6);
      }
    });
  }

  it('the runner faces where it goes, and stays on the stage', () => {
    const shots = film('running');
    shots.slice(1).forEach(({ x, heading }, at) => {
      if (heading === shots[at].heading) assert.equal(x > shots[at].x, heading === 'right');
      assert.ok(Math.abs(x) + 14 <= stage.width / 2);
    });
  });

  it('say when they next need drawing', () => {
    const waits = Object.keys(changing).map((mode) => {
      const sprite = spriteIn(mode);
      sprite.update(170);
      return sprite.timeToNextChange();
    });
    assert.deepEqual(waits, [Infinity, 150, 0, 0]);
  });
});

describe('SpriteGame', () => {
  it('updates each controller and then the sprite that they chose', () => {
    const calls = [];
    const spy = (name) => ({
      update: (elapsed) => calls.push([name, elapsed]),
      draw: () => calls.push([name]),
      timeToNextChange: () => 0,
    });
    const game = new SpriteGame([{ update: () => game.setSprite(spy('new')) }], spy('old'));
    game.update(16);
    game.draw({ drawFrame: () => assert.fail() });
    assert.deepEqual(calls, [['new', 16], ['new']]);
  });

  it('has one command for each mode', () => {
    const modes = [];
    const commands = createModeCommands({ setMode: (mode) => modes.push(mode) });
    for (const mode of MODES) commands[mode].execute();
    assert.ok(commands.still instanceof ShowStillCommand);
    assert.deepEqual(modes, MODES);
  });
});

describe('fitScale', () => {
  const square = (side) => ({ width: side, height: side });

  it('is a whole number, and the same for poses of about one size', () => {
    const scales = [30, 37, 58].map((side) => fitScale(square(side), square(37), square(400), 8));
    assert.deepEqual(scales, [5, 5, 5]);
  });

  it('shrinks only art that is larger than the stage', () => {
    assert.equal(fitScale(square(390), square(390), square(400), 8), 1);
    assert.equal(fitScale(square(800), square(800), square(400), 8), 0.5);
  });
});
