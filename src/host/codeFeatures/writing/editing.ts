// What writing needs of a text editor.

import * as v from 'valibot';
import * as vscode from 'vscode';
import { check, fields, text } from '../../../protocol/schemas';
import type { TextEdit } from '../../../sheet/code/rewrite';
import { TEMPLATE_SETTING, type Template } from '../../../sheet/code/write/insert/fillTemplate';
import { Source } from '../../../sheet/code/write/insert/Source';
import { nameOf } from '../../sheet/sheetFiles';
import { readerName } from '../finding/SourceReader';

const part = v.optional(text);
const templateParts = fields({ frame: text, separator: part, animation: part });

export function sourceIn({ document, options }: vscode.TextEditor): Source {
  const step = options.insertSpaces ? ' '.repeat(Number(options.tabSize)) : '\t';
  const text = document.getText();
  return new Source(text, readerName(document.uri, { text, document }), step);
}

export function templateFor(document: vscode.TextDocument): Template | undefined {
  const value = vscode.workspace.getConfiguration(undefined, document).get(TEMPLATE_SETTING) ?? {};
  if (JSON.stringify(value) === '{}') return undefined;
  return check(templateParts, value, `The setting ${TEMPLATE_SETTING}`);
}

/** As one undo step. The edits are for the text as it is now. */
export async function applyEdits(
  editor: vscode.TextEditor,
  edits: readonly TextEdit[],
): Promise<void> {
  const { document } = editor;
  const isDone = await editor.edit((builder) => {
    for (const { start, end, text } of edits) {
      builder.replace(new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
    }
  });
  if (!isDone) throw new Error(`${nameOf(document.uri)} is read-only, or has changed meanwhile.`);
}

export function moveTo(editor: vscode.TextEditor, offset: number, toReveal = offset): void {
  const position = editor.document.positionAt(offset);
  editor.selection = new vscode.Selection(position, position);
  const shown = editor.document.positionAt(toReveal);
  editor.revealRange(new vscode.Range(shown, shown));
}

/** Puts the cursor after the frames, which are the longest of the edits that have been applied. */
export function moveToEnd(editor: vscode.TextEditor, edits: readonly TextEdit[]): void {
  const main = edits.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const growth = edits
    .slice(0, edits.indexOf(main) + 1)
    .reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const end = main.end + growth;
  // A long line is better seen from its start.
  moveTo(editor, end, end - main.text.replace(/[^]*\n/, '').trimStart().length);
}
