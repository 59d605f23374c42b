import * as vscode from 'vscode';
import { readArgument } from '../../protocol/commands/table';
import type { TERMINAL_COMMANDS } from '../../protocol/commands/ticTacToe';
import type { Handlers } from '../commands/CommandRunner';
import { Cancelled } from '../interruptions';
import { askBoard } from '../ticTacToe/askSetUp';
import type { SetUp } from '../ticTacToe/GameInPlay';
import { PlayTerminal } from './PlayTerminal';

/** The game in a terminal stands alone; like any command, these resolve to the panel's state. */
export function terminalHandlers(getState: () => object): Handlers<typeof TERMINAL_COMMANDS> {
  return {
    'ticTacToe.playInTerminal': (given) => {
      openTerminal(readArgument('ticTacToe.playInTerminal', given));
      return getState();
    },
    'ticTacToe.chooseBoardInTerminal': async () => {
      try {
        openTerminal(await askBoard());
      } catch (error) {
        if (!(error instanceof Cancelled)) throw error;
      }
      return getState();
    },
  };
}

function openTerminal(setUp: SetUp): void {
  const pty = new PlayTerminal(setUp);
  const iconPath = new vscode.ThemeIcon('game');
  vscode.window.createTerminal({ name: 'Tic-tac-toe', pty, iconPath, isTransient: true }).show();
}
