import * as vscode from 'vscode';
import type { ArgumentOf } from '../../protocol/commands/table';
import { isUri } from '../../protocol/schemas';
import { resolvePath } from '../sheet/sheetFiles';
import type { CodeContext } from './CodeContext';
import type { LocatedPlace, SourceFile } from './SourceFile';

export interface PlaceInCode {
  readonly document: vscode.TextDocument;
  readonly file: SourceFile;
  readonly place: LocatedPlace;
}

/** The place that a command means: the one at that spot, or else the first on its line. */
export async function placeAt(
  { arcade, files }: CodeContext,
  argument: ArgumentOf<'code.play'>,
): Promise<PlaceInCode> {
  // A menu passes the file of the editor that it was opened in.
  const spot: Exclude<typeof argument, { scheme: string }> = isUri(argument) ? {} : argument;
  const editor = arcade.focusHistory.textEditor();
  const uri = spot.path === undefined ? editor?.document.uri : await resolvePath(spot.path);
  if (!uri) throw new Error('Put the cursor on a rectangle in a text editor first.');
  const document = await vscode.workspace.openTextDocument(uri);
  const cursor = editor?.document === document ? editor.selection.active : undefined;
  const position =
    spot.line === undefined ? cursor : new vscode.Position(spot.line - 1, (spot.column ?? 1) - 1);
  if (!position) throw new Error('Say on which line the rectangle is.');

  // After a click on one of its links, the hover would stay over whatever opens.
  if (spot.column !== undefined)
    void vscode.commands.executeCommand('editor.action.hideHover').then(undefined, () => undefined);
  const file = await files.read(uri);
  const offset = document.offsetAt(position);
  const { range } = document.lineAt(document.validatePosition(position));
  const [lineStart, lineEnd] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  const place =
    file.places.findLast(({ start, end }) => start <= offset && offset <= end) ??
    file.places.find(({ start, end }) => start <= lineEnd && lineStart <= end);
  if (!place) throw new Error(`Line ${position.line + 1} has no rectangle.`);
  return { document, file, place };
}
