import type * as vscode from 'vscode';
import type { PICTURE_COMMANDS } from '../../../protocol/commands/code/pictures';
import type { Handlers } from '../../commands/CommandRunner';
import type { CodeContext } from '../CodeContext';

export class CodePictures implements vscode.Disposable {
  constructor(private readonly context: CodeContext) {}

  getHandlers(): Handlers<typeof PICTURE_COMMANDS> {
    return {
      'code.play': () => this.context,
      'code.toggleThumbnails': () => this.context,
    };
  }

  dispose(): void {}
}
