/* eslint-disable @typescript-eslint/no-require-imports -- these functions run in the extension host */
import type * as vscode from 'vscode';
import type { Workbench } from '../../../test/workbench/support/Workbench';

export interface Counts {
  codecs: number;
  searches: number;
}

/** Before Sidecade starts: counts what it loads and searches, and lets its hovers be switched off. */
export function installCodeProbe(workbench: Workbench): Promise<void> {
  return workbench.inHost(({ extensions, workspace }) => {
    const { extensionPath } = extensions.getExtension('sidecade.sidecade');
    // Each extension has its own copy of the API, which VS Code picks by the requiring file.
    const api = require('node:module').createRequire(`${extensionPath}/dist/extension.js`)(
      'vscode',
    );
    const counts = { codecs: 0, searches: 0 };
    const probe = (globalThis.codeProbe = { counts, setHovers: undefined });
    const folder = workspace.workspaceFolders[0].uri.path;
    const before = (owner, method: string, note: (...args) => void) => {
      const original = owner[method];
      const value = (...args) => {
        note(...args);
        return original.apply(owner, args);
      };
      Object.defineProperty(owner, method, { value });
    };

    const fs = { ...api.workspace.fs };
    Object.defineProperty(api.workspace, 'fs', { value: fs });
    for (const method of ['readFile', 'readDirectory', 'stat']) {
      before(fs, method, ({ path }) => {
        if (path.includes('/dist/')) counts.codecs++;
        if (path.startsWith(folder)) counts.searches++;
      });
    }
    for (const method of ['findFiles', 'createFileSystemWatcher'])
      before(api.workspace, method, () => counts.searches++);

    const register = api.languages.registerHoverProvider;
    api.languages.registerHoverProvider = (...args) => {
      let registration = register(...args);
      probe.setHovers = (isOn: boolean) => {
        registration?.dispose();
        registration = isOn ? register(...args) : undefined;
      };
      return { dispose: () => probe.setHovers(false) };
    };
  });
}

/** Runs in the host: types into the active editor, and gives the milliseconds under an extension's code. */
export async function profileEdits(
  { window, Position, extensions }: typeof vscode,
  { extension, edits, pause }: { extension: string; edits: number; pause: number },
): Promise<number> {
  const session = new (require('node:inspector/promises').Session)();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 100 });
  await session.post('Profiler.start');
  for (let edit = 0; edit < edits; edit++) {
    await window.activeTextEditor.edit((text) => text.insert(new Position(20, 0), ' '));
    await new Promise((resume) => setTimeout(resume, pause));
  }
  const { nodes, samples, timeDeltas } = (await session.post('Profiler.stop')).profile;
  session.disconnect();

  const folder = extensions.getExtension(extension).extensionUri.path;
  const under = new Set();
  // A node comes before those that it calls.
  for (const { id, callFrame, children = [] } of nodes) {
    if (under.has(id) || decodeURI(callFrame.url).includes(folder))
      for (const each of [id, ...children]) under.add(each);
  }
  return samples.reduce((sum, id, at) => sum + (under.has(id) ? timeDeltas[at] / 1000 : 0), 0);
}
