import assert from 'node:assert/strict';
import fc from 'fast-check';
import { moodOf, MOODS, POSES } from '../../../src/domain/companion/mood';
import { createEditorController } from '../../../src/domain/companion/moodCommands';
import { LASTS, LONGEST_WAIT, Moods, SLEEPS_AFTER } from '../../../src/domain/companion/Moods';

/** Plays events and pauses through the controller, looking only when `timeToNextChange` says to. */
function play(...script) {
  let time = 0;
  const moods = new Moods(() => time);
  const controller = createEditorController(moods);
  const seen = ['idle'];
  const look = () => moods.getPose() !== seen.at(-1) && seen.push(moods.getPose());
  for (const step of script) {
    if (typeof step === 'number') {
      const end = time + step;
      while (time + moods.timeToNextChange() <= end) {
        const wait = moods.timeToNextChange();
        time += wait - 1;
        assert.equal(moods.getPose(), seen.at(-1), 'It changed before the time that it gave.');
        time += 1;
        look();
      }
      time = end;
      assert.equal(moods.getPose(), seen.at(-1), 'It changed without giving a time.');
    } else {
      for (const event of step.split(' ')) {
        if (event === 'pet') moods.pet();
        else controller.press(event);
      }
      controller.update();
      look();
    }
  }
  return { poses: seen.slice(1).join(' '), wait: moods.timeToNextChange() };
}

const LONG = 10_000;
const PASSED = 'workEnded workPassed';
const FAILED = 'workEnded workFailed';

describe('Moods', () => {
  // prettier-ignore
  const stories = {
    'runs through a burst of typing': [['typed', 900, 'typed', 900, 'typed', 999], 'typing'],
    'stops a second after it': [['typed', LASTS.typing], 'typing idle'],
    'nods at a save': [['typed', 'saved', LASTS.saved], 'typing saved idle'],
    'worries, and is relieved': [['errorsFound', LONG, 'errorsMended', LONG], 'worried relieved idle'],
    'worries only once typing stops': [['typed', 'errorsFound', LONG], 'typing worried'],
    'keeps its relief until typing stops': [['errorsFound', 'typed', 'errorsMended', 500, 'typed', LONG], 'worried typing relieved idle'],
    'is not relieved if the errors come back': [['errorsFound', 'typed', 'errorsMended', 'errorsFound', LONG], 'worried typing worried'],
    'is still relieved if they go again': [['errorsFound', 'typed', 'errorsMended', 'errorsFound', 'errorsMended', LONG], 'worried typing relieved idle'],
    'ignores the errors of a half-typed line': [['typed', 'errorsFound', 500, 'typed', 'errorsMended', LONG], 'typing idle'],
    'is not relieved by another file': [['errorsFound', 'fileLeft errorsMended', LONG], 'worried idle'],
    'is not relieved without errors': [['errorsMended', LONG], ''],
    'waits, and cheers': [['workStarted', LONG, PASSED, LONG], 'waiting cheering idle'],
    'waits, falls, and worries on': [['errorsFound', 'workStarted', FAILED, LONG], 'worried waiting fallen worried'],
    'waits on for other work': [['workStarted', 'workStarted', PASSED, LONG], 'waiting cheering waiting'],
    'does not cheer over a failure beside it': [['workStarted workStarted', FAILED, PASSED, LONG, 'workStarted', PASSED], 'waiting fallen idle waiting cheering'],
    'does not wait for an old server again after each command': [['workStarted', LONGEST_WAIT, 'workStarted', PASSED, LONG], 'waiting idle waiting cheering idle'],
    'stops its relief when errors return': [['errorsFound', 'errorsMended', 'errorsFound'], 'worried relieved worried'],
    'gets up for the next try': [['workStarted', FAILED, 'workStarted'], 'waiting fallen waiting'],
    'runs for typing while it waits': [['workStarted', 'typed', LONG], 'waiting typing waiting'],
    'says nothing of work that was stopped': [['workStarted', 'workEnded'], 'waiting idle'],
    'gives up waiting for a server': [['workStarted', LONGEST_WAIT, FAILED], 'waiting idle fallen'],
    'sleeps when the window is left': [['typed', 'windowLeft', 'windowUsed'], 'typing asleep idle'],
    'sleeps through changes by other programs': [['windowLeft', 'typed', 'saved', 'errorsFound', 'windowUsed'], 'asleep worried'],
    'tells a result when you come back': [['workStarted', 'windowLeft', FAILED, LONGEST_WAIT, 'windowUsed', LONG], 'waiting asleep fallen idle'],
    'drops that result for newer work': [['windowLeft', FAILED, 'workStarted', 'windowUsed'], 'asleep waiting'],
    'stays awake while the window is used': [[LONGEST_WAIT], ''],
    'dozes off, and wakes at a move': [['windowUnused', SLEEPS_AFTER, 'moved', SLEEPS_AFTER - 1], 'asleep idle'],
    'stays awake for a long build': [['workStarted', 'windowUnused', 2 * SLEEPS_AFTER, PASSED, SLEEPS_AFTER], 'waiting cheering idle asleep'],
    'is petted, also out of its sleep': [['windowLeft', 'pet', LONG], 'asleep petted idle'],
  };
  for (const [story, [script, poses]] of Object.entries(stories)) {
    it(story, () => assert.equal(play(...script).poses, poses));
  }

  it('always says when it will change, and comes to rest', () => {
    const step = fc.oneof(
      fc.constantFrom(
        ...'moved typed saved errorsFound errorsMended fileLeft workStarted workPassed'.split(' '),
        ...'workFailed workEnded windowLeft windowUnused windowUsed pet'.split(' '),
      ),
      fc.constantFrom(1, 500, 1000, 5000, SLEEPS_AFTER),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), (script) => {
        assert.equal(play(...script, LONGEST_WAIT).wait, Infinity);
        assert.equal(play(...script, 'windowLeft').wait, Infinity);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('reports every pose as one of the eight moods', () => {
    assert.deepEqual(POSES.map(moodOf), [...MOODS, 'cheering', 'cheering']);
  });
});
