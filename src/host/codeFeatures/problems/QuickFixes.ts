import * as vscode from 'vscode';
import { wantedNotes, type Diagnostics } from './Diagnostics';
import type { Note } from './judgeFile';

const { QuickFix } = vscode.CodeActionKind;
/** A selection of a whole file would otherwise fill the menu. */
const MOST_NOTES = 20;

export class QuickFixes implements vscode.CodeActionProvider, vscode.Disposable {
  /** The document for which edits were last offered. */
  private offered: vscode.TextDocument | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.languages.registerCodeActionsProvider('*', this, {
      providedCodeActionKinds: [QuickFix],
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document !== this.offered || contentChanges.length === 0) return;
      this.offered = undefined;
      // VS Code keeps an open menu through a change from outside, and would apply its old ranges.
      vscode.commands.executeCommand('hideCodeActionWidget').then(undefined, () => undefined);
    }),
  );

  constructor(private readonly diagnostics: Diagnostics) {}

  async provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { triggerKind }: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> {
    const { uri } = document;
    let judged = this.diagnostics.of(uri);
    // While the user types, the light bulb can wait for the next diagnostics.
    const isAsked = triggerKind === vscode.CodeActionTriggerKind.Invoke;
    if (judged && isAsked && judged.version !== document.version) {
      judged = await this.diagnostics.update(uri);
    }
    if (judged?.version !== document.version) return [];

    const notes = wantedNotes(judged);
    const isAt = ({ diagnostic }: Note): boolean => !!diagnostic.range.intersection(range);
    const isOnLine = ({ diagnostic: { range: at } }: Note): boolean =>
      at.start.line <= range.end.line && range.start.line <= at.end.line;
    const meant = notes.filter(notes.some(isAt) ? isAt : isOnLine).slice(0, MOST_NOTES);
    if (meant.length > 0) this.offered = document;
    return meant.flatMap((note) => actionsOf(uri, note));
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

function actionsOf(uri: vscode.Uri, { diagnostic, fixes, role }: Note): vscode.CodeAction[] {
  const actionOf = (title: string, parts: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, QuickFix), { diagnostics: [diagnostic] }, parts);
  if (role === 'wrongSheet') {
    const title = 'Choose Sheet…';
    const command = { title, command: 'sidecade.code.chooseSheet', arguments: [uri] };
    return [actionOf(title, { command, isPreferred: true })];
  }
  return fixes.map(({ title, edits }, rank) => {
    const edit = new vscode.WorkspaceEdit();
    edit.set(uri, edits);
    return actionOf(title, { edit, isPreferred: rank === 0 && !role });
  });
}
