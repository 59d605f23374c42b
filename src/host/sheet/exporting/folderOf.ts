import * as vscode from 'vscode';
import { allTabs } from '../../panels/tabs';
import { beside } from '../sheetFiles';
import type { ExportFolder } from './ExportFolder';

/** Another file system may be unable to rename or delete, and takes a file in one piece anyway. */
const DISKS = ['file', 'vscode-remote'];

/** The folder that holds this file. */
export function folderOf(file: vscode.Uri): ExportFolder {
  const { fs } = vscode.workspace;
  const uriOf = (name: string): vscode.Uri => beside(file, name);
  const typeOf = (name: string): Thenable<number> =>
    fs.stat(uriOf(name)).then(
      ({ type }) => type,
      () => 0,
    );
  return {
    idOf: (name) => uriOf(name).toString(),
    kindOf: async (name) => {
      const type = await typeOf(name);
      return type === 0 ? undefined : type & vscode.FileType.Directory ? 'folder' : 'file';
    },
    list: async (name) =>
      fs.readDirectory(uriOf(name)).then(
        (entries) => entries.map(([entry]) => entry),
        () => [],
      ),
    read: async (name) => fs.readFile(uriOf(name)),
    write: async (name, bytes) => fs.writeFile(uriOf(name), bytes),
    // A rename would put a file in the place of a link, and close a tab that shows the old file.
    canRenameTo: async (name) =>
      DISKS.includes(file.scheme) &&
      !isInTab(uriOf(name)) &&
      !((await typeOf(name)) & vscode.FileType.SymbolicLink),
    rename: async (from, to, overwrite) => fs.rename(uriOf(from), uriOf(to), { overwrite }),
    delete: async (name) => fs.delete(uriOf(name)),
  };
}

function isInTab(file: vscode.Uri): boolean {
  return allTabs().some(
    ({ input }) => (input as { uri?: vscode.Uri } | undefined)?.uri?.toString() === file.toString(),
  );
}
