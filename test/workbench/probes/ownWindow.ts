import assert from 'node:assert/strict';
import { Workbench } from '../support';
import type { LaunchOptions } from '../support/launch';

/** Gives a suite a window of its own, for tests that would leave their mark on the shared one. */
export function ownWindow(options?: LaunchOptions) {
  let own: Workbench;
  before('start its own window', async function () {
    this.timeout(300_000);
    own = await Workbench.start(options);
  });
  after('close its own window', () => own?.close());

  return (test: (workbench: Workbench) => Promise<void>) =>
    async function (this: Mocha.Context) {
      // These tests reload the window, which a busy machine is slow to do.
      this.timeout(300_000);
      await own.reset();
      await test(own);
      assert.deepEqual(own.errors, [], 'A page or the extension host reported an error.');
    };
}
