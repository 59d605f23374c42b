// Save Atlas, Save Transparent Copy and Copy Frames, as commands use them.

import type * as vscode from 'vscode';
import { beside } from '../sheetFiles';
import type { ExportedSheet } from './ExportedSheet';
import { Exporter, type Confirm, type Saved } from './Exporter';
import { folderOf } from './folderOf';

export { codeFor } from './code';
export { imageAdvice } from './codeSource';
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
