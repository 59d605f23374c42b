import assert from 'node:assert/strict';
import manifest from '../../../package.json';
import { BUTTONS } from '../../../src/domain/input/buttons';
import { mergeControls as merge } from '../../../src/host/input/mergeControls';
import { GAMES } from '../../../src/protocol/games';

const ids = manifest.contributes.commands.map(({ command }) => command);

describe('sidecade.controls', () => {
  it('adds, replaces and frees keys and buttons, in one game only', () => {
    const jump = { command: 'sidecade.dots.move', args: { dx: 2, dy: 0 } };
    const { controls, problems } = merge({
      dots: { keys: { J: jump, Q: null, Up: 'sidecade.dots.undo' }, buttons: { start: null } },
    });
    const keys = new Map(controls.dots.keys);
    assert.deepEqual(problems, []);
    assert.deepEqual(keys.get('j'), { ...jump, keyBehaviour: 'repeats', title: 'Move By' });
    assert.deepEqual(
      ['p', 'u'].map((key) => keys.get(key).keyBehaviour),
      ['asks', undefined],
    );
    assert.equal(keys.get('arrowup').command, 'sidecade.dots.undo');
    assert.deepEqual([keys.has('q'), new Map(controls.dots.buttons).has('Start')], [false, false]);
    assert.ok(new Map(controls.sprite.keys).has('q'));
  });

  it('refuses each bad entry by name, and keeps the good ones', () => {
    const { controls, problems } = merge({
      pong: {},
      ticTacToe: [],
      dots: {
        mouse: {},
        keys: { 'ctrl+x': null, x: 'workbench.action.quit', y: 7, z: 'sidecade.dots.undo' },
        buttons: { Turbo: null },
      },
    });
    const paths = problems.map((problem) => /^sidecade\.controls\.([\w.+]+)/.exec(problem)[1]);
    assert.deepEqual(paths, [
      'pong',
      'ticTacToe',
      'dots.mouse',
      'dots.keys.ctrl+x',
      'dots.keys.x',
      'dots.keys.y',
      'dots.buttons.Turbo',
    ]);
    assert.ok(new Map(controls.dots.keys).has('z'));
    assert.deepEqual(merge('keys').problems, ['sidecade.controls must be an object.']);
  });
});

describe('package.json', () => {
  it('declares every command of the default controls', () => {
    for (const { keys, buttons } of Object.values(merge({}).controls)) {
      for (const [, { command }] of [...keys, ...buttons])
        assert.ok(ids.includes(command), command);
    }
  });

  it('completes every command and button in settings.json', () => {
    const setting = manifest.contributes.configuration.properties['sidecade.controls'];
    const { keys, buttons } = setting.additionalProperties.properties;
    for (const device of [keys, buttons]) {
      const [byId, , withArguments] = device.additionalProperties.anyOf;
      assert.deepEqual([byId.enum, withArguments.properties.command.enum], [ids, ids]);
    }
    assert.deepEqual(buttons.propertyNames.enum, BUTTONS);
  });

  it('activates at start-up only to restore a panel or a source file', () => {
    assert.deepEqual(
      manifest.activationEvents.filter(
        (event) => !/^onLanguage:(?!plaintext|json|markdown)[\w-]+$/.test(event),
      ),
      GAMES.map((game) => `onWebviewPanel:sidecade.${game}`),
    );
  });
});
