import type * as vscode from 'vscode';

const LONGEST_SELECTION = 2_000_000;

/** With nothing selected, the cursor's line. */
export function selectedText(editor: vscode.TextEditor | undefined): string {
  if (!editor) throw new Error('Select some rectangles in a text editor first.');
  const { document, selections } = editor;
  const ranges = selections
    .toSorted((a, b) => a.start.compareTo(b.start))
    .map((each) => (each.isEmpty ? document.lineAt(each.start).range : each));
  const length = ranges.reduce(
    (sum, { start, end }) => sum + document.offsetAt(end) - document.offsetAt(start),
    0,
  );
  if (length > LONGEST_SELECTION) throw new Error('The selection is too long to read.');
  return ranges.map((range) => document.getText(range)).join('\n');
}
