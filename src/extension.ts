import type * as vscode from 'vscode';
import { Arcade } from './host/Arcade';
import { CodeFeatures } from './host/codeFeatures/CodeFeatures';
import { Companion } from './host/companion/Companion';
import { DotsHost } from './host/dots/DotsHost';
import { SheetCommands } from './host/sheet/commands/SheetCommands';
import { SheetDocuments } from './host/sheet/documents/SheetDocuments';
import { setWorkerHome } from './host/sheet/loading/setWorkerHome';
import { SpriteHost } from './host/sprite/SpriteHost';
import { Storage } from './host/storage/Storage';
import { TicTacToeHost } from './host/ticTacToe/TicTacToeHost';

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const arcade = new Arcade(context, await Storage.open(context));
  const documents = new SheetDocuments(arcade.storage);
  const dots = arcade.add(new DotsHost(arcade));
  const ticTacToe = arcade.add(new TicTacToeHost(arcade));
  const sprite = arcade.add(new SpriteHost(arcade, documents));
  const sheets = new SheetCommands(arcade, documents, sprite);
  context.subscriptions.push(setWorkerHome(context.extensionUri));
  const code = new CodeFeatures({ arcade, documents, sprite, editors: sheets.editors });
  const companion = new Companion(arcade, documents, sprite);
  context.subscriptions.push(
    companion,
    code,
    documents,
    sheets,
    arcade.commands.register({
      ...arcade.getHandlers(companion),
      ...dots.getHandlers(),
      ...ticTacToe.getHandlers(),
      ...sprite.getHandlers(),
      ...companion.getHandlers(),
      ...sheets.getHandlers(),
      ...code.handlers,
    }),
  );
}
