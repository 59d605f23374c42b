import type * as vscode from 'vscode';
import { relativePath } from '../../../sheet/code/find/paths';
import type { Encoded } from '../../../sheet/exports/ExportRequest';
import { beside, nameOf } from '../sheetFiles';
import { spriteFramesFor } from './code';
import { loadsCopy } from './codeSource';
import { planCopies } from './Exporter';
import type { ExportSource } from './index';

/** A Godot resource, after the transparent copies beside the sheet if it names those. */
export async function spriteFramesFiles(source: ExportSource, to: vscode.Uri): Promise<Encoded> {
  const text = await spriteFramesFor(source, to);
  const folder = beside(to, '.').path.replace(/\/$/, '');
  const copies = loadsCopy('godot', source.found) ? await planCopies(source) : [];
  return {
    files: [
      ...copies.map(({ name, bytes }) => ({
        name: relativePath(folder, beside(source.uri, name).path),
        bytes,
      })),
      { name: nameOf(to), bytes: new TextEncoder().encode(text) },
    ],
  };
}
