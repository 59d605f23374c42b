/* eslint-disable @typescript-eslint/no-require-imports -- these functions run in the extension host */
import type { Workbench } from '../support/Workbench';

/**
 * Activates Sidecade on just the given workspace state and records. VS Code hands an extension's
 * storage only to its `activate`, so they are written there, just before the real one runs.
 */
export async function activateWith(
  workbench: Workbench,
  stored: { state: Record<string, unknown>; records?: string[] },
): Promise<void> {
  const isActive = await workbench.inHost(
    ({ extensions }) => extensions.getExtension('sidecade.sidecade').isActive,
  );
  if (isActive) await workbench.reload();
  await workbench.inHost(async ({ extensions, workspace, Uri }, { state, records = [] }) => {
    const extension = extensions.getExtension('sidecade.sidecade');
    const bundle = `${extension.extensionPath}/dist/extension.js`;
    const load = require('node:module').createRequire(bundle);
    const { activate } = load(bundle);
    load.cache[load.resolve(bundle)].exports = {
      async activate(context) {
        const memento = (globalThis.sidecadeState = context.workspaceState);
        for (const key of memento.keys()) await memento.update(key, undefined);
        for (const [key, value] of Object.entries(state)) await memento.update(key, value);
        await workspace.fs.createDirectory(context.globalStorageUri);
        await workspace.fs.delete(context.globalStorageUri, { recursive: true });
        for (const name of records) {
          const file = Uri.joinPath(context.globalStorageUri, 'records-v1', name);
          await workspace.fs.writeFile(file, new Uint8Array());
        }
        return activate(context);
      },
    };
    await extension.activate();
  }, stored);
}

/** All that is in Sidecade's workspace state, after `activateWith`. */
export function storedState(workbench: Workbench) {
  return workbench.inHost(() => {
    const memento = globalThis.sidecadeState;
    return Object.fromEntries(memento.keys().map((key) => [key, memento.get(key)]));
  });
}
