// What the tests of the games' commands do over and over.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './support';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a command can resolve to anything
export async function run(name: string, ...args: unknown[]): Promise<any> {
  return await vscode.commands.executeCommand(`sidecade.${name}`, ...args);
}

export function assertHas(state: object, expected: object): void {
  assert.deepEqual(state, { ...state, ...expected });
}

/** The labels of the tabs, group by group. */
export function tabs(): string[][] {
  return vscode.window.tabGroups.all.map((group) => group.tabs.map(({ label }) => label));
}

export async function expectTabs(expected: string[][]): Promise<void> {
  await eventually(() => assert.deepEqual(tabs(), expected));
}

/** Resolves once the window has dealt with all that the host has sent. */
export async function settle(): Promise<void> {
  await vscode.commands.executeCommand('noop');
}

export async function closeAll(): Promise<void> {
  await run('quit');
  await vscode.commands.executeCommand('workbench.action.closeAllGroups');
  await expectTabs([[]]);
}

/** Closes tabs with unsaved work too, about which `closeAll` would ask. */
export async function discardAll(): Promise<void> {
  await run('quit');
  await eventually(async () => {
    if (tabs().flat().length === 0) return true;
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    return false;
  });
  await closeAll();
}

/** Checks that `attempt` changes no game and opens no panel. */
export async function assertHarmless(attempt: () => Promise<unknown>): Promise<void> {
  await closeAll();
  const before = await run('getState');
  await attempt();
  await settle();
  assert.deepEqual(await run('getState'), before);
  assert.deepEqual(tabs(), [[]]);
}

/** Each case is a command, its argument, and what its error must say. */
export function assertRefused(...cases: [string, unknown, RegExp][]): Promise<void> {
  return assertHarmless(async () => {
    for (const [name, argument, message] of cases) {
      await assert.rejects(run(name, argument), { message }, `${name} ${JSON.stringify(argument)}`);
    }
  });
}

/** Checks that each command asks for its argument, and changes nothing when that is dismissed. */
export function assertAsks(...names: string[]): Promise<void> {
  return assertHarmless(async () => {
    for (const name of names) {
      let isWaiting = true;
      const result = run(name).finally(() => (isWaiting = false));
      await settle();
      assert.ok(isWaiting, `${name} did not ask.`);
      await eventually(async () => {
        await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
        return !isWaiting;
      });
      assert.deepEqual(await result, (await run('getState'))[name.split('.')[0]]);
    }
  });
}
