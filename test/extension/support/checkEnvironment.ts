import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { environment, extension, scratchFolder } from './environment';

const minorOf = (version: string) => /\d+\.\d+/.exec(version)[0];

/** A Windows drive letter comes in either case. */
const pathOf = ({ path }: vscode.Uri) => path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase());

/** Throws unless the suite really is where it is meant to be, since a pass would prove nothing. */
export function checkEnvironment(): void {
  const actual = {
    host: 'WorkerGlobalScope' in globalThis ? 'web' : 'node',
    folders: vscode.workspace.workspaceFolders?.map(({ uri }) => pathOf(uri)) ?? [],
    trusted: vscode.workspace.isTrusted,
  };
  assert.deepEqual(actual, {
    host: environment.host,
    folders: environment.folder ? [pathOf(scratchFolder)] : [],
    trusted: environment.trusted,
  });
  if (environment.release === 'oldest') {
    assert.equal(minorOf(vscode.version), minorOf(extension.packageJSON.engines.vscode));
  }
  const mode = actual.trusted ? 'trusted' : 'Restricted Mode';
  const folder = environment.folder ? 'one folder' : 'no folder';
  console.log(`VS Code ${vscode.version}, ${actual.host} host, ${folder}, ${mode}`);
}
