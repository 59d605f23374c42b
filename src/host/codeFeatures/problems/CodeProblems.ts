import type * as vscode from 'vscode';
import type { PROBLEM_COMMANDS } from '../../../protocol/commands/code/problems';
import type { Handlers } from '../../commands/CommandRunner';
import type { CodeContext } from '../CodeContext';

export class CodeProblems implements vscode.Disposable {
  constructor(private readonly context: CodeContext) {}

  getHandlers(): Handlers<typeof PROBLEM_COMMANDS> {
    return {
      'code.check': () => this.context,
    };
  }

  dispose(): void {}
}
