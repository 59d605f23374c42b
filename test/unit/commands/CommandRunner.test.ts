import assert from 'node:assert/strict';
import { CommandRunner, type Action } from '../../../src/host/commands/CommandRunner';
import { Cancelled } from '../../../src/host/interruptions';

describe('CommandRunner', () => {
  let steps: string[];
  let x: number;
  let runner: CommandRunner;

  beforeEach(() => {
    [steps, x] = [[], 0];
    runner = new CommandRunner({
      getState: () => ({ x }),
      ask: (question) => (steps.push('ask'), question()),
      willChange: () => steps.push('will change'),
      didChange: async () => void steps.push('draw and store'),
      show: async (how) => void steps.push(`show ${how}`),
      showFailure: (cause, isFromMenu) => steps.push(`${isFromMenu ? 'notify' : 'say'} ${cause}`),
    });
  });

  const act = ({ dx }) => {
    steps.push('act');
    x += dx;
  };
  const move = (action: Action<'dots.move'>, given: unknown = { dx: 1, dy: 0 }) =>
    runner.run('dots.move', { act, ...action }, given);

  it('asks, acts, draws and stores, shows, and resolves to the state', async () => {
    assert.deepEqual(await move({ ask: async () => ({ dx: 2, dy: 0 }) }, null), { x: 2 });
    assert.deepEqual(steps, ['ask', 'will change', 'act', 'draw and store', 'show unlessCovered']);
  });

  it('resolves each of several commands to the state that it left', async () => {
    assert.deepEqual(await Promise.all([move({}), move({})]), [{ x: 1 }, { x: 2 }]);
  });

  it('finishes slow work once the page is there, and resolves to its result', async () => {
    const finish = async ({ dx }, actResult) => (steps.push('finish'), [dx, actResult]);
    assert.deepEqual(await move({ act: async () => 'files', finish }), [1, 'files']);
    assert.deepEqual(steps.slice(-2), ['show uncover', 'finish']);
    assert.deepEqual(await move({ finish: async () => void (x = 9) }), { x: 9 });
  });

  it('refuses a bad argument before anything changes, and says why', async () => {
    const message = 'For Move By, "dx" must be a whole number, not "1".';
    await assert.rejects(move({ isFromMenu: () => true }, { dx: '1', dy: 0 }), { message });
    assert.deepEqual(steps, ['notify The dx must be a whole number, not "1".']);
  });

  it('words a bad answer to a prompt for the person who typed it', async () => {
    const ask = async () => ({ width: 8, height: 8, gapX: -1 });
    const message = 'The gap x must be a whole number from 0 to 16384, not -1.';
    await assert.rejects(runner.run('sprite.setGrid', { ask }, undefined), { message });
  });

  it('asks nothing when the command cannot run', async () => {
    const checkCanRun = () => assert.fail('No sheet is open.');
    await assert.rejects(move({ checkCanRun, ask: async () => ({ dx: 1, dy: 0 }) }, null));
    assert.deepEqual(steps, ['say No sheet is open.']);
  });

  it('resolves unchanged when its prompt is dismissed', async () => {
    assert.deepEqual(await move({ ask: () => Promise.reject(new Cancelled()) }, null), { x: 0 });
    assert.deepEqual(steps, ['ask']);
  });

  it('keeps the change of a command that a quit overtakes, but does not show the game', async () => {
    const slow = move({ act: async (by) => act(by), finish: () => assert.fail('It finished.') });
    runner.quit();
    assert.deepEqual(await slow, { x: 1 });
    assert.deepEqual(steps, ['will change', 'act', 'draw and store']);
    await move({});
    assert.equal(steps.at(-1), 'show unlessCovered');
  });

  it('rejects aborted work without a word to the user', async () => {
    const finish = async () => AbortSignal.abort().throwIfAborted();
    await assert.rejects(move({ finish }), { name: 'AbortError' });
    assert.equal(steps.at(-1), 'show uncover');
  });
});
