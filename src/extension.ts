import type * as vscode from 'vscode';
import { Arcade } from './host/Arcade';
import { DotsHost } from './host/dots/DotsHost';
import { SpriteHost } from './host/sprite/SpriteHost';
import { Storage } from './host/storage/Storage';
import { TicTacToeHost } from './host/ticTacToe/TicTacToeHost';

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const arcade = new Arcade(context, await Storage.open(context));
  context.subscriptions.push(
    arcade.commands.register({
      ...arcade.getHandlers(),
      ...arcade.add(new DotsHost(arcade)).getHandlers(),
      ...arcade.add(new TicTacToeHost(arcade)).getHandlers(),
      ...arcade.add(new SpriteHost(arcade)).getHandlers(),
    }),
  );
}
