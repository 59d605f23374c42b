import * as vscode from 'vscode';
import type { PROBLEM_COMMANDS } from '../../../protocol/commands/code/problems';
import type { Handlers } from '../../commands/CommandRunner';
import { allTabs } from '../../panels/tabs';
import type { CodeContext } from '../CodeContext';
import { documentAt } from '../finding/sourceUris';
import type { SourceFile } from '../SourceFile';
import { CheckedFiles } from './CheckedFiles';
import { checkWorkspace, type CheckResult } from './checkWorkspace';
import { Diagnostics, SETTING } from './Diagnostics';
import { QuickFixes } from './QuickFixes';
import { reportCheck } from './reportCheck';

/** Problems in open files, their quick fixes, and the check of the workspace. */
export class CodeProblems implements vscode.Disposable {
  private readonly diagnostics: Diagnostics;
  private readonly checked: CheckedFiles;
  private readonly parts: vscode.Disposable[];
  /** A document that an extension has touched outlives its tab by minutes. */
  private readonly closed = new WeakSet<vscode.TextDocument>();
  private checking: Promise<CheckResult> | undefined;

  constructor(private readonly context: CodeContext) {
    const diagnostics = new Diagnostics(context, () =>
      this.parts.push(new QuickFixes(diagnostics)),
    );
    this.diagnostics = diagnostics;
    this.checked = new CheckedFiles(diagnostics, context.images);
    this.parts = [
      context.files.onDidChange((file) => this.follow(file)),
      vscode.window.tabGroups.onDidChangeTabs((change) => this.followTabs(change)),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('sidecade.code.sheets')) this.checked.refresh();
        if (!change.affectsConfiguration(SETTING)) return;
        diagnostics.applySetting();
        for (const file of context.files.listOpen()) this.follow(file);
      }),
      this.checked,
      diagnostics,
    ];
  }

  getHandlers(): Handlers<typeof PROBLEM_COMMANDS> {
    return {
      'code.check': async () => {
        // A second call joins the check that is under way.
        const { fine, suspect, isCancelled } = await (this.checking ??= this.check());
        return { fine, suspect, ...(isCancelled && { cancelled: true }) };
      },
    };
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
  }

  private follow(file: SourceFile): void {
    const { uri } = file;
    const isOff = vscode.workspace.getConfiguration(undefined, uri).get(SETTING) === 'off';
    const isUnwanted = (isOff || this.isClosed(uri)) && !this.checked.has(uri);
    // A closed file comes with no places, but what a check found in it stays.
    if (file.places.length === 0 && this.checked.has(uri)) this.checked.refreshOne(uri);
    else if (isUnwanted) this.diagnostics.clear(uri);
    else void this.diagnostics.update(uri, file);
  }

  private followTabs({ opened, closed }: vscode.TabChangeEvent): void {
    const changed = new Set([...opened, ...closed].map(fileOf));
    const tabs = allTabs();
    // Also those that are still being read, which may be closed before they have been.
    for (const document of vscode.workspace.textDocuments) {
      const key = document.uri.toString();
      if (!changed.has(key)) continue;
      if (tabs.some((tab) => fileOf(tab) === key)) this.closed.delete(document);
      else this.closed.add(document);
    }
    for (const file of this.context.files.listOpen()) {
      if (changed.has(file.uri.toString())) this.follow(file);
    }
  }

  private isClosed(uri: vscode.Uri): boolean {
    const document = documentAt(uri);
    return !!document && this.closed.has(document);
  }

  private async check(): Promise<CheckResult> {
    try {
      const { files } = this.context;
      const open = files.listOpen().flatMap(({ uri }) => (this.isClosed(uri) ? [] : uri));
      const result = await checkWorkspace(files, open, this.diagnostics, this.checked);
      void reportCheck(result, this.diagnostics);
      return result;
    } finally {
      this.checking = undefined;
    }
  }
}

function fileOf({ input }: vscode.Tab): string | undefined {
  if (input instanceof vscode.TabInputText) return input.uri.toString();
  return input instanceof vscode.TabInputTextDiff ? input.modified.toString() : undefined;
}
