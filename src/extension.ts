import type * as vscode from 'vscode';
import { Arcade } from './host/Arcade';
import { DotsHost } from './host/dots/DotsHost';
import { SpriteHost } from './host/sprite/SpriteHost';
import { TicTacToeHost } from './host/ticTacToe/TicTacToeHost';

export function activate(context: vscode.ExtensionContext): void {
  const arcade = new Arcade(context);
  arcade.add(new DotsHost(arcade));
  arcade.add(new TicTacToeHost(arcade));
  arcade.add(new SpriteHost(arcade));
}
