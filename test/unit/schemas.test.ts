import assert from 'node:assert/strict';
import { forNotification, forQuickPick } from '../../src/host/plainText';
import { argument, step } from '../../src/protocol/schemas';

describe('checking an argument', () => {
  const cases = [
    [{ dx: 1 }, 'The argument lacks "dy".'],
    [{ dx: '1', dy: 0 }, 'The argument: "dx" must be a whole number, not "1".'],
    [{ dx: 1, dy: 0.5 }, 'The argument: "dy" must be a whole number, not 0.5.'],
    [
      { dx: 1, dy: 0, dz: 0 },
      'The argument has an unknown field "dz"; it takes an object with dx, dy.',
    ],
    [[1, 0], 'The argument must be an object with dx, dy, not Array.'],
    ['up', 'The argument must be an object with dx, dy, not "up".'],
  ] as const;
  for (const [given, message] of cases) {
    it(`names what is wrong with ${JSON.stringify(given)}`, () => {
      assert.throws(() => argument(step, given), { message });
    });
  }
});

describe("users' text", () => {
  it('makes no link in a notification', () => {
    assert.doesNotMatch(forNotification('[a](command:workbench.action.quit).png'), /\]\(/);
  });

  it('makes no icon in a quick pick', () => assert.equal(forQuickPick('$(zap) 5$'), '\\$(zap) 5$'));
});
