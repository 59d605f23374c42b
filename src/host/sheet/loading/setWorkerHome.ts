import * as vscode from 'vscode';
import { copyBytes } from './slices';
import { setUpWorkers } from './workers';

/** Lets sheets be loaded, until the result is disposed. It loads nothing itself. */
export function setWorkerHome(extensionUri: vscode.Uri): vscode.Disposable {
  return setUpWorkers(async (name) =>
    copyBytes(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', name))),
  );
}
