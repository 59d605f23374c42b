import * as vscode from 'vscode';
import type { Span } from '../../../sheet/code/Reading';
import { followSpan } from '../../../sheet/code/write/picking';
import { nameOf } from '../../sheet/sheetFiles';

export const GONE = 'Its rectangle is no longer in the code.';

/** The place whose numbers the next frame replaces, followed through the edits made meanwhile. */
export class Pick implements vscode.Disposable {
  private text: string;
  private readonly listeners: vscode.Disposable;

  /** `page` is the image of the sheet that the code loads. */
  constructor(
    readonly code: vscode.TextDocument,
    public span: Span,
    readonly page: number,
    lost: (reason: string) => void,
  ) {
    const read = (): string => code.getText().slice(this.span.start, this.span.end);
    this.text = read();
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== code) return;
        const edits = contentChanges.map(({ rangeOffset: start, rangeLength, text }) => ({
          start,
          end: start + rangeLength,
          text,
        }));
        const moved = followSpan(this.span, this.text, edits);
        this.span = moved ?? this.span;
        this.text = read();
        if (!moved) lost(GONE);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document === code) lost(`${nameOf(code.uri)} has been closed.`);
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
