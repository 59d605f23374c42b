// The exports as commands use them. Of this folder, only this file and code.ts know VS Code.

import * as vscode from 'vscode';
import { beside, writeFile } from '../sheetFiles';
import type { ExportedSheet } from './ExportedSheet';
import { Exporter, type Confirm, type Saved } from './Exporter';
import type { ExportFolder } from './ExportFolder';

export { codeFor, spriteFramesFor } from './code';
export { imageAdvice, loadsCopy } from './codeSource';
export type { Confirm };

export interface ExportSource extends ExportedSheet {
  /** The sheet's opened file. */
  readonly uri: vscode.Uri;
}

export interface SavedFile extends Omit<Saved, 'name'> {
  readonly uri: vscode.Uri;
}

const exporter = new Exporter();

export async function saveAtlas(source: ExportSource, confirm: Confirm): Promise<SavedFile> {
  const { name, ...saved } = await exporter.saveAtlas(source, folderOf(source.uri), confirm);
  return { ...saved, uri: beside(source.uri, name) };
}

export async function saveTransparentCopy(
  source: ExportSource,
  confirm: Confirm,
): Promise<SavedFile> {
  const folder = folderOf(source.uri);
  const { name, ...saved } = await exporter.saveTransparentCopy(source, folder, confirm);
  return { ...saved, uri: beside(source.uri, name) };
}

function folderOf(file: vscode.Uri): ExportFolder {
  const { fs } = vscode.workspace;
  return {
    idOf: (name) => beside(file, name).toString(),
    kindOf: async (name) =>
      fs.stat(beside(file, name)).then(
        ({ type }) => (type & vscode.FileType.Directory ? 'folder' : 'file'),
        () => undefined,
      ),
    read: async (name) => fs.readFile(beside(file, name)),
    write: (name, bytes) => writeFile(beside(file, name), bytes),
  };
}
