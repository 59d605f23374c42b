import type * as vscode from 'vscode';
import { relativePath } from '../../../sheet/code/find/paths';
import type { Encoded } from '../../../sheet/exports/ExportRequest';
import { beside, nameOf } from '../sheetFiles';
import { readOwnAtlas } from './atlasFiles';
import { AtlasPlanner, type PlannedAtlas } from './AtlasPlanner';
import { spriteFramesFor } from './code';
import { loadsCopy } from './codeSource';
import { planCopies } from './Exporter';
import { folderOf } from './folderOf';
import type { ExportSource } from './index';

/** A Godot resource, after the transparent copies beside the sheet if it names those. */
export async function spriteFramesFiles(source: ExportSource, to: vscode.Uri): Promise<Encoded> {
  const text = await spriteFramesFor(source, to);
  const folder = beside(to, '.').path.replace(/\/$/, '');
  const copies = loadsCopy('godot', source.found) ? await planCopies(source) : [];
  const atlases = copies.length > 0 ? await atlasesOfCopy(source) : [];
  return {
    files: [
      ...[...copies, ...atlases].map(({ name, bytes }) => ({
        name: relativePath(folder, beside(source.uri, name).path),
        bytes,
      })),
      { name: nameOf(to), bytes: new TextEncoder().encode(text) },
    ],
  };
}

/** An atlas that was saved with the copy must go on fitting it. */
async function atlasesOfCopy(source: ExportSource): Promise<PlannedAtlas[]> {
  const [page, ...otherPages] = source.found.images;
  if (!page || otherPages.length > 0) return [];
  const folder = folderOf(source.uri);
  const planned = await new AtlasPlanner(source, page, folder).forTransparentCopy();
  const saved = await Promise.all(planned.map(({ name }) => readOwnAtlas(name, folder)));
  return planned.filter((_, at) => saved[at]);
}
