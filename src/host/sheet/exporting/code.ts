// A sheet as text for an engine, with the paths by which that engine finds its images.

import * as vscode from 'vscode';
import { isWithin, relativePath } from '../../../sheet/code/find/paths';
import type { Format } from '../../../sheet/code/formats';
import type { CodeSource } from '../../../sheet/code/write/listing';
import { writeSpriteFrames } from '../../../sheet/code/write/spriteFrames';
import { writeCode } from '../../../sheet/code/writeCode';
import { beside, isFile } from '../sheetFiles';
import { codeSourceOf } from './codeSource';
import type { ExportedSheet } from './ExportedSheet';

type SheetWithUri = ExportedSheet & { readonly uri: vscode.Uri };

/** The text of Copy Frames. */
export async function codeFor(format: Format, source: SheetWithUri): Promise<string> {
  return writeCode(
    format,
    format === 'godot' ? await withGodotPaths(source, source.uri) : codeSourceOf(format, source),
  );
}

/**
 * The text of a Godot `SpriteFrames` file that is to be saved as `target`. It writes nothing, and
 * rejects if a frame is stored rotated. Where `loadsCopy('godot', source.found)`, the text names the
 * files of Save Transparent Copy, which Godot needs before it can open the resource.
 */
export async function spriteFramesFor(source: SheetWithUri, target: vscode.Uri): Promise<string> {
  return writeSpriteFrames(await withGodotPaths(source, target));
}

/** Names each image as `file` must: by `res://` if it is in that file's project, else relatively. */
async function withGodotPaths(source: SheetWithUri, file: vscode.Uri): Promise<CodeSource> {
  const root = (await godotProjectOf(file)) ?? vscode.workspace.getWorkspaceFolder(file)?.uri;
  const code = codeSourceOf('godot', source);
  const images = code.images.map((image) => {
    const path = plainPath(beside(source.uri, image.name));
    const name =
      root && isWithin(path, plainPath(root))
        ? `res://${relativePath(plainPath(root), path)}`
        : relativePath(plainPath(beside(file, '.')), path);
    return { ...image, name };
  });
  return { ...code, images };
}

/** The nearest folder above that holds `project.godot`. */
async function godotProjectOf(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const folder = beside(uri, '.');
  if (folder.path.length >= uri.path.length) return undefined;
  return (await isFile(beside(uri, 'project.godot'))) ? folder : godotProjectOf(folder);
}

/** Without a slash at its end, and with a Windows drive, which comes in either case, in lower case. */
function plainPath({ path }: vscode.Uri): string {
  return path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()).replace(/\/$/, '');
}
