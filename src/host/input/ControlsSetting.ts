import * as vscode from 'vscode';
import type { GameName } from '../../protocol/games';
import type { Controls } from '../../protocol/messages';
import { forNotification } from '../plainText';
import { mergeControls, type MergedControls } from './mergeControls';

const SETTING = 'sidecade.controls';

/** The controls in force. They are read when first needed. */
export class ControlsSetting implements vscode.Disposable {
  private merged: MergedControls | undefined;
  private lastWarning = '';
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration(SETTING)) return;
    this.merged = this.read();
    this.changed.fire();
  });

  of(game: GameName): Controls {
    return (this.merged ??= this.read()).controls[game];
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }

  private read(): MergedControls {
    // Copied through JSON, since VS Code hands out proxies that cannot be posted to a page.
    const json = JSON.stringify(vscode.workspace.getConfiguration().get(SETTING) ?? {});
    const merged = mergeControls(JSON.parse(json));
    const warning = merged.problems.join(' ');
    if (warning && warning !== this.lastWarning) {
      void vscode.window.showWarningMessage(forNotification(`Sidecade ignores: ${warning}`));
    }
    this.lastWarning = warning;
    return merged;
  }
}
