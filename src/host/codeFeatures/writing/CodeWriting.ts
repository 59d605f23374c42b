import type * as vscode from 'vscode';
import type { WRITING_COMMANDS } from '../../../protocol/commands/code/writing';
import type { Handlers } from '../../commands/CommandRunner';
import type { CodeContext } from '../CodeContext';

export class CodeWriting implements vscode.Disposable {
  constructor(private readonly context: CodeContext) {}

  getHandlers(): Handlers<typeof WRITING_COMMANDS> {
    return {
      'code.insertFrames': () => this.context,
      'code.showOnSheet': () => this.context,
      'code.pickOnSheet': () => this.context,
    };
  }

  dispose(): void {}
}
