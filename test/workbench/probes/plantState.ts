/* eslint-disable @typescript-eslint/no-require-imports -- these functions run in the extension host */
import type { Workbench } from '../support/Workbench';

interface Stored {
  state: Record<string, unknown>;
  records?: string[];
}

/**
 * Activates a new copy of Sidecade: on just the given workspace state and records, or else on what
 * the last copy stored. Close its panels first.
 */
export async function activateWith(workbench: Workbench, stored?: Stored): Promise<void> {
  if (!(await workbench.inHost(() => 'sidecadeContext' in globalThis)))
    await takeContext(workbench);
  await workbench.inHost(async ({ workspace, Uri }, stored) => {
    const context = globalThis.sidecadeContext;
    for (const each of context.subscriptions.splice(0)) each.dispose();
    if (stored) {
      const memento = context.workspaceState;
      for (const key of memento.keys()) await memento.update(key, undefined);
      for (const [key, value] of Object.entries(stored.state)) await memento.update(key, value);
      await workspace.fs.createDirectory(context.globalStorageUri);
      await workspace.fs.delete(context.globalStorageUri, { recursive: true });
      for (const name of stored.records ?? []) {
        const file = Uri.joinPath(context.globalStorageUri, 'records-v1', name);
        await workspace.fs.writeFile(file, new Uint8Array());
      }
    }
    const bundle = `${context.extensionPath}/dist/extension.js`;
    const load = require('node:module').createRequire(bundle);
    delete load.cache[load.resolve(bundle)];
    await load(bundle).activate(context);
  }, stored);
}

/** All that is in Sidecade's workspace state, after `activateWith`. */
export function storedState(workbench: Workbench) {
  return workbench.inHost(() => {
    const memento = globalThis.sidecadeContext.workspaceState;
    return Object.fromEntries(memento.keys().map((key) => [key, memento.get(key)]));
  });
}

/** VS Code hands an extension's storage only to its `activate`, so another stands in for that. */
async function takeContext(workbench: Workbench): Promise<void> {
  const isActive = await workbench.inHost(
    ({ extensions }) => extensions.getExtension('sidecade.sidecade').isActive,
  );
  if (isActive) await workbench.reload();
  await workbench.inHost(async ({ extensions }) => {
    const extension = extensions.getExtension('sidecade.sidecade');
    const bundle = `${extension.extensionPath}/dist/extension.js`;
    const load = require('node:module').createRequire(bundle);
    load(bundle);
    load.cache[load.resolve(bundle)].exports = {
      activate: (context) => void (globalThis.sidecadeContext = context),
    };
    await extension.activate();
  });
}
