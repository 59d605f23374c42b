import assert from 'node:assert/strict';
import { forNotification, forQuickPick } from '../../src/host/plainText';

describe("users' text", () => {
  it('makes no link in a notification', () => {
    assert.doesNotMatch(forNotification('[a](command:workbench.action.quit).png'), /\]\(/);
  });

  it('makes no icon in a quick pick', () => assert.equal(forQuickPick('$(zap) 5$'), '\\$(zap) 5$'));
});
