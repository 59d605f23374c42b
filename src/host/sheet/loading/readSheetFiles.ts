import * as vscode from 'vscode';
import { beside, nameOf } from '../sheetFiles';
import type { ReadOptions } from './findAtlasOf';
import type { SheetFiles } from './SheetFiles';
import type { Folder } from './SheetFolder';
import { readFromFolder } from './readFromFolder';

export type { SheetFiles };

/** Reads an image or an atlas with all that belongs to it. An error begins with a file's name. */
export async function readSheetFiles(
  uri: vscode.Uri,
  options: ReadOptions,
  signal?: AbortSignal,
): Promise<SheetFiles> {
  if (/^https?$/.test(uri.scheme)) {
    throw new Error(
      `${nameOf(uri)}: It is a URL, and Sidecade fetches nothing. Download it first.`,
    );
  }
  return readFromFolder(nameOf(uri), folderOf(uri), options, signal);
}

export function haveSameContent(a: SheetFiles, b: SheetFiles): boolean {
  return a.digest === b.digest;
}

function folderOf(uri: vscode.Uri): Folder {
  const { fs } = vscode.workspace;
  return {
    path: () => Promise.resolve(beside(uri, '.').path),
    list: async (path = '') => {
      const entries = await fs.readDirectory(vscode.Uri.joinPath(uri, '..', path));
      return entries.flatMap(([name, type]) => {
        if (type & vscode.FileType.Directory) return `${name}/`;
        return type & vscode.FileType.File ? name : [];
      });
    },
    size: async (name) => {
      const { size, type } = await fs.stat(beside(uri, name));
      if (type & vscode.FileType.Directory) throw vscode.FileSystemError.FileIsADirectory(name);
      return size;
    },
    read: async (name) => fs.readFile(beside(uri, name)),
  };
}
