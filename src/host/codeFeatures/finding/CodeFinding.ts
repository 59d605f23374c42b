import type * as vscode from 'vscode';
import type { FINDING_COMMANDS } from '../../../protocol/commands/code/finding';
import type { Handlers } from '../../commands/CommandRunner';
import type { CodeContext } from '../CodeContext';

export class CodeFinding implements vscode.Disposable {
  constructor(private readonly context: CodeContext) {}

  getHandlers(): Handlers<typeof FINDING_COMMANDS> {
    return {
      'code.find': () => this.context,
      'code.chooseSheet': () => this.context,
    };
  }

  dispose(): void {}
}
