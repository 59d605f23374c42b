import * as vscode from 'vscode';
import { plainLine } from '../../domain/text';
import { COMMANDS, commandWithId, idsOf } from '../../protocol/commands/table';
import { GAMES } from '../../protocol/games';
import { notifiableError } from '../plainText';
import type { Storage } from '../storage/Storage';
import type { Handlers } from './CommandRunner';

/** Where a command enters the host, whether from the palette, a keybinding or a page. */
export class CommandRegistry {
  private handlers: Handlers<typeof COMMANDS> | undefined;

  constructor(private readonly storage: Storage) {}

  /** It takes a handler for every command of the table, so one that is missing is a type error. */
  register(handlers: Handlers<typeof COMMANDS>): vscode.Disposable {
    this.handlers = handlers;
    const ids = Object.entries(COMMANDS).flatMap(([name, spec]) => idsOf(name, spec));
    const runAtOnce = (id: string, given: unknown): Promise<unknown> => {
      // Its caller waits for the store, which a page does not.
      this.storage.writes.resume();
      return this.run(id, given);
    };
    return vscode.Disposable.from(
      ...ids.map((id) => vscode.commands.registerCommand(id, (given) => runAtOnce(id, given))),
    );
  }

  async run(id: string, given: unknown): Promise<unknown> {
    try {
      const name = commandWithId(id);
      const handler = name && this.handlers?.[name];
      if (!handler) throw new Error(`"${plainLine(id, 80)}" is not one of Sidecade's commands.`);
      // An absent argument can arrive as null.
      const act = (): unknown => handler(given ?? undefined);
      // A panel can load while the other tabs' changes are read.
      const onlyOpens = GAMES.some((game) => name === `${game}.open`);
      return await (onlyOpens ? this.storage.inOrder(act) : this.storage.whenCurrent(act));
    } catch (error) {
      throw notifiableError(error);
    }
  }
}
