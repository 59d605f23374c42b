import type * as vscode from 'vscode';
import type { Selection } from '../../sheet/code/readSelection';

const LONGEST_SELECTION = 2_000_000;

/** With nothing selected, the cursor's line. */
export function selectedText(editor: vscode.TextEditor | undefined): Selection {
  if (!editor) throw new Error('Select some rectangles in a text editor first.');
  const { document, selections } = editor;
  const ranges = selections
    .toSorted((a, b) => a.start.compareTo(b.start))
    .map((each) => (each.isEmpty ? document.lineAt(each.start).range : each));
  const spans = ranges.map(({ start, end }) => ({
    start: document.offsetAt(start),
    end: document.offsetAt(end),
  }));
  const length = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  if (length > LONGEST_SELECTION) throw new Error('The selection is too long to read.');
  const whole = document.getText();
  const text = spans.map(({ start, end }) => whole.slice(start, end)).join('\n');
  const file = { name: document.fileName, text: whole, spans };
  return whole.length > LONGEST_SELECTION ? { text } : { text, file };
}
