// Importing this file adds mocha's root hooks, so `npx mocha FILE` needs no further option.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/paths.mjs';
import { Workbench } from './Workbench';

/** The window that all workbench tests share. It is there once the first test or hook runs. */
export let workbench: Workbench;

/** Some tests reload the window, which a busy machine is slow to do. */
const patience = 150_000;

before('start VS Code', async function () {
  // The first run also installs it.
  this.timeout(8 * patience);
  workbench = await Workbench.start({ lean: true });
});

beforeEach('reset the window', async function () {
  const test = this.currentTest;
  this.timeout(patience);
  test.timeout(Math.max(test.timeout(), patience));
  // Checked within the test, since a failing afterEach hook would cancel all later tests.
  const body = test.fn as Mocha.AsyncFunc;
  test.fn = async function (this: Mocha.Context) {
    await body.call(this);
    assert.deepEqual(workbench.errors, [], 'A page or the extension host reported an error.');
  };
  await workbench.reset();
});

afterEach('keep a screenshot of a failure', async function () {
  if (this.currentTest.state !== 'failed') return;
  const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
  await workbench.page.screenshot({ path: join(root, 'out/failures', `${name}.png`) });
});

after('close VS Code', () => workbench?.close());
