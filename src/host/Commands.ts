import * as vscode from 'vscode';
import { plainLine } from '../domain/text';
import { notifiableError } from './plainText';
import type { Storage } from './storage/Storage';

type Handler = (argument: unknown) => unknown;

/** The one way to register a command, and to run one on behalf of a page. */
export class Commands {
  private readonly handlers = new Map<string, Handler>();

  constructor(
    private readonly subscriptions: vscode.Disposable[],
    private readonly storage: Storage,
  ) {}

  add(name: string, handler: Handler): void {
    const id = `sidecade.${name}`;
    this.handlers.set(id, handler);
    this.subscriptions.push(
      vscode.commands.registerCommand(id, (argument: unknown) => this.run(id, argument)),
    );
  }

  async run(id: string, argument?: unknown): Promise<unknown> {
    try {
      const handler = this.handlers.get(id);
      if (!handler) throw new Error(`"${plainLine(id, 80)}" is not one of Sidecade's commands.`);
      // An absent argument can arrive as null.
      return await this.storage.whenCurrent(() => handler(argument ?? undefined));
    } catch (error) {
      throw notifiableError(error);
    }
  }
}
