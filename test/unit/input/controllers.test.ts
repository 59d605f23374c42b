import assert from 'node:assert/strict';
import { GamepadController } from '../../../src/domain/input/GamepadController';
import { KeyboardController } from '../../../src/domain/input/KeyboardController';
import { KeyNamer } from '../../../src/domain/input/keys';
import { PressDetector } from '../../../src/domain/input/PressDetector';
import { QuitCommand } from '../../../src/domain/input/QuitCommand';

describe('the controllers', () => {
  it('execute each press once, in order, at the next update', () => {
    const done = [];
    const keyboard = new KeyboardController();
    for (const key of ['w', 'Up']) keyboard.bind(key, { execute: () => done.push(key) });
    for (const key of ['W', 'x', 'ArrowUp', 'w']) keyboard.press(key);
    assert.deepEqual(done, []);
    keyboard.update();
    keyboard.update();
    assert.deepEqual(done, ['w', 'Up', 'w']);
  });

  it('quit through a command', () => {
    let quits = 0;
    const gamepad = new GamepadController();
    gamepad.bind('Start', new QuitCommand({ quit: () => quits++ }));
    gamepad.press('Start');
    gamepad.update();
    assert.equal(quits, 1);
  });
});

describe('KeyNamer', () => {
  const names = (key, code) => new KeyNamer().namesOf({ key, code });

  it('goes by the letter on Latin layouts, whatever its case or place', () => {
    assert.deepEqual(names('W', 'KeyW'), ['w']);
    assert.deepEqual(names('z', 'KeyW'), ['z']);
    assert.deepEqual(names(',', 'KeyW'), [',']);
    assert.deepEqual(names('ğ', 'KeyE'), ['ğ']);
    assert.deepEqual(names(' ', 'Space'), ['space']);
  });

  it('falls back to the place on other layouts', () => {
    assert.deepEqual(names('Ц', 'KeyW'), ['ц', 'w']);
    assert.deepEqual(names('ำ', 'KeyE'), ['ำ', 'e']);
    assert.deepEqual(names(';', 'KeyQ'), [';', 'q']);
  });

  it('does so for punctuation too, once it has seen such a letter', () => {
    const namer = new KeyNamer();
    namer.namesOf({ key: 'ק', code: 'KeyE' });
    assert.deepEqual(namer.namesOf({ key: '-', code: 'KeyA' }), ['-', 'a']);
    namer.namesOf({ key: 'a', code: 'KeyA' });
    assert.deepEqual(namer.namesOf({ key: "'", code: 'KeyQ' }), ["'"]);
  });
});

describe('PressDetector', () => {
  const pad = (held, axes = [0, 0]) => ({
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) })),
    axes,
  });
  const holdForASecond = (detector, reading) =>
    Array.from({ length: 100 }, (_, poll) => detector.poll([reading], poll * 10)).flat();

  it('repeats a held direction, but not a held button', () => {
    assert.deepEqual(holdForASecond(new PressDetector(), pad([0, 9])), ['A', 'Start']);
    assert.deepEqual(holdForASecond(new PressDetector(), pad([15])), Array(7).fill('Right'));
  });

  it('takes the d-pad and the stick together for one press', () => {
    assert.deepEqual(new PressDetector().poll([pad([12], [0.2, -1])], 0), ['Up']);
  });

  it('ignores a drifting stick, and makes one press of a trembling one', () => {
    const detector = new PressDetector();
    const tilts = [
      [0.3, 0.2],
      [0.55, 0.5],
      [0.45, 0.55],
      [0.55, 0.5],
      [0, 0],
      [0.6, 0],
    ];
    assert.deepEqual(
      tilts.map((axes, poll) => detector.poll([pad([], axes)], poll * 16)),
      [[], ['Right'], [], [], [], ['Right']],
    );
  });

  it('counts what was already held only once it is pressed anew', () => {
    const detector = new PressDetector();
    detector.ignoreHeld([pad([8, 13])]);
    assert.deepEqual(holdForASecond(detector, pad([8, 13])), []);
    detector.poll([pad([])], 1000);
    assert.deepEqual(detector.poll([pad([8])], 1010), ['Back']);
  });
});
