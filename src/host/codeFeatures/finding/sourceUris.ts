import * as vscode from 'vscode';
import { BUILD_OUTPUT, DEPENDENCIES } from '../../../sheet/code/find/paths';
import { SOURCE_EXTENSIONS } from '../../../sheet/code/readCode';

export function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  const key = uri.toString();
  return vscode.workspace.textDocuments.find((each) => each.uri.toString() === key);
}

/** Not an output channel, an input box, or the old side of a diff. */
export function isFollowed(uri: vscode.Uri): boolean {
  const { fs, workspaceFolders = [] } = vscode.workspace;
  return (
    ['file', 'untitled'].includes(uri.scheme) ||
    fs.isWritableFileSystem(uri.scheme) === true ||
    workspaceFolders.some((folder) => folder.uri.scheme === uri.scheme)
  );
}

export async function findSources(token?: vscode.CancellationToken): Promise<vscode.Uri[]> {
  if (!vscode.workspace.workspaceFolders?.length) return [];
  const skipped = `**/{.*,${DEPENDENCIES},${BUILD_OUTPUT}}/**`;
  const found = await vscode.workspace.findFiles(
    `**/*.{${SOURCE_EXTENSIONS.join()}}`,
    skipped,
    undefined,
    token,
  );
  return found.filter(({ path }) => !/(\.min\.\w+|-lock\.\w+)$/.test(path));
}
