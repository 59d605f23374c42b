import * as vscode from 'vscode';
import { argument } from '../../protocol/schemas';
import type { Commands } from '../Commands';
import { Cancelled } from '../interruptions';
import { askBoard } from '../ticTacToe/askSetUp';
import type { SetUp } from '../ticTacToe/GameInPlay';
import { setUpSchema } from '../ticTacToe/savedGames';
import { PlayTerminal } from './PlayTerminal';

/** The game in a terminal stands alone; like any command, these resolve to the panel's state. */
export function addTerminalCommands(commands: Commands, getState: () => object): void {
  commands.add('ticTacToe.playInTerminal', (given) => {
    openTerminal(argument(setUpSchema, given ?? {}));
    return getState();
  });
  commands.add('ticTacToe.chooseBoardInTerminal', async () => {
    try {
      openTerminal(await askBoard());
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
    return getState();
  });
}

function openTerminal(setUp: SetUp): void {
  const pty = new PlayTerminal(setUp);
  const iconPath = new vscode.ThemeIcon('game');
  vscode.window.createTerminal({ name: 'Tic-tac-toe', pty, iconPath, isTransient: true }).show();
}
