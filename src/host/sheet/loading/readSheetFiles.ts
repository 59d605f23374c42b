import * as vscode from 'vscode';
import { normalizeName } from '../fileNames';
import { beside, nameOf } from '../sheetFiles';
import { findSheetFiles, type SheetFiles } from './findSheetFiles';

/** `ignoredNames` are compared with the result of `normalizeName`. */
export async function readSheetFiles(
  uri: vscode.Uri,
  ignoredNames: readonly string[],
): Promise<SheetFiles> {
  if (/^https?$/.test(uri.scheme)) {
    throw new Error(
      `${nameOf(uri)}: It is a URL, and Sidecade fetches nothing. Download it first.`,
    );
  }
  const { fs } = vscode.workspace;
  return findSheetFiles(nameOf(uri), {
    list: async () => {
      const entries = await fs.readDirectory(vscode.Uri.joinPath(uri, '..'));
      const files = entries.filter(([, type]) => type & vscode.FileType.File).map(([name]) => name);
      return files.filter((name) => !ignoredNames.includes(normalizeName(name)));
    },
    size: async (name) => {
      const { size, type } = await fs.stat(beside(uri, name));
      if (type & vscode.FileType.Directory) throw vscode.FileSystemError.FileIsADirectory(name);
      return size;
    },
    // Copied, because Node gives a Buffer, which would reach a webview as a JSON array.
    read: async (name) => new Uint8Array(await fs.readFile(beside(uri, name))),
  });
}

export function haveSameContent(a: SheetFiles, b: SheetFiles): boolean {
  const sameBytes = (one: Uint8Array, other: Uint8Array | undefined): boolean => {
    if (one.length !== other?.length) return false;
    for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
    return true;
  };
  return (
    JSON.stringify([a.names, a.atlas]) === JSON.stringify([b.names, b.atlas]) &&
    a.images.every(({ bytes }, page) => sameBytes(bytes, b.images[page]?.bytes))
  );
}
