// A sheet as text for an engine, with the paths by which that engine finds its images.

import * as vscode from 'vscode';
import { isWithin, relativePath } from '../../../sheet/code/find/paths';
import type { Format } from '../../../sheet/code/formats';
import type { CodeSource } from '../../../sheet/code/write/listing';
import { writeSpriteFrames } from '../../../sheet/code/write/spriteFrames';
import { writeCode } from '../../../sheet/code/writeCode';
import { beside, isFile, plainPath } from '../sheetFiles';
import { codeSourceOf } from './codeSource';
import type { ExportedSheet } from './ExportedSheet';

type SheetWithUri = ExportedSheet & { readonly uri: vscode.Uri };

/** The text of Copy Frames. */
export async function codeFor(format: Format, source: SheetWithUri): Promise<string> {
  if (format !== 'godot') return writeCode(format, codeSourceOf(format, source));
  // The script may be pasted anywhere, so its paths cannot count from its own file.
  const root = (await godotRootOf(source.uri)) ?? beside(source.uri, '.');
  return writeCode(format, withGodotPaths(source, root, root));
}

/**
 * The text of a Godot `SpriteFrames` file that is to be saved as `target`. It writes nothing, and
 * rejects if a frame is stored rotated. Where `loadsCopy('godot', source.found)`, the text names the
 * files of Save Transparent Copy, which Godot needs before it can open the resource.
 */
export async function spriteFramesFor(source: SheetWithUri, target: vscode.Uri): Promise<string> {
  return writeSpriteFrames(withGodotPaths(source, await godotRootOf(target), beside(target, '.')));
}

/** Names each image by `res://` if it lies under `root`, and else by the way from `folder`. */
function withGodotPaths(
  source: SheetWithUri,
  root: vscode.Uri | undefined,
  folder: vscode.Uri,
): CodeSource {
  const code = codeSourceOf('godot', source);
  const images = code.images.map((image) => {
    const path = plainPath(beside(source.uri, image.name));
    const name =
      root && isWithin(path, plainPath(root))
        ? `res://${relativePath(plainPath(root), path)}`
        : relativePath(plainPath(folder), path);
    return { ...image, name };
  });
  return { ...code, images };
}

/** The folder that `res://` stands for in this file. */
async function godotRootOf(file: vscode.Uri): Promise<vscode.Uri | undefined> {
  return (await godotProjectOf(file)) ?? vscode.workspace.getWorkspaceFolder(file)?.uri;
}

/** The nearest folder above that holds `project.godot`. */
async function godotProjectOf(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const folder = beside(uri, '.');
  if (folder.path.length >= uri.path.length) return undefined;
  return (await isFile(beside(uri, 'project.godot'))) ? folder : godotProjectOf(folder);
}
