import * as vscode from 'vscode';
import { canBeMoved } from '../../../sheet/code/write/picking';
import { pathOf } from '../../sheet/sheetFiles';
import { documentAt } from '../finding/sourceUris';
import type { SourceFiles } from '../SourceFiles';

const KIND = vscode.CodeActionKind.RefactorRewrite;

/** Offers Pick on Sheet as a refactoring, in the languages in which a rectangle has been seen. */
export class PickAction implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly registered = new Map<string, vscode.Disposable>();
  private readonly listener: vscode.Disposable;

  constructor(private readonly files: SourceFiles) {
    this.listener = files.onDidChange(({ uri, places }) => {
      const language = documentAt(uri)?.languageId;
      if (!language || places.length === 0 || this.registered.has(language)) return;
      const kinds = { providedCodeActionKinds: [KIND] };
      this.registered.set(
        language,
        vscode.languages.registerCodeActionsProvider(language, this, kinds),
      );
    });
  }

  async provideCodeActions(
    document: vscode.TextDocument,
    { start: position }: vscode.Range,
    { triggerKind }: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> {
    // Offered unasked, it would put a light bulb on every rectangle.
    if (triggerKind !== vscode.CodeActionTriggerKind.Invoke) return [];
    const offset = document.offsetAt(position);
    const { places } = await this.files.read(document.uri);
    const place = places.findLast(({ start, end }) => start <= offset && offset <= end);
    if (!place?.image || !canBeMoved(place)) return [];
    const action = new vscode.CodeAction('Pick on Sheet', KIND);
    const spot = { line: position.line + 1, column: position.character + 1 };
    // Only a file has a path. Any other text is in the active editor.
    const path = document.uri.scheme === 'file' ? pathOf(document.uri) : undefined;
    action.command = {
      title: action.title,
      command: 'sidecade.code.pickOnSheet',
      arguments: [{ ...spot, path }],
    };
    return [action];
  }

  dispose(): void {
    vscode.Disposable.from(this.listener, ...this.registered.values()).dispose();
  }
}
