// One numbered file, such as run_1.png, leads to the folder that holds its sequence.

import type * as vscode from 'vscode';
import { beside, nameOf } from '../sheetFiles';
import type { SheetDocument } from './SheetDocument';

export function folderOfSiblings({ uri, source }: SheetDocument): vscode.Uri {
  if (source.cut.files.siblings) return beside(uri, '.');
  throw new Error(`${nameOf(uri)}: No other numbered frame lies beside it.`);
}

export function animationWith(file: vscode.Uri, { sheet }: SheetDocument): string | undefined {
  const index = sheet.frames.findIndex(({ name }) => name === nameOf(file));
  return sheet.animations.find(({ frames }) => frames.includes(index))?.name;
}
