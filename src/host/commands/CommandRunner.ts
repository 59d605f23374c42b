import { causeOf } from '../../domain/text';
import { readArgument } from '../../protocol/commands/table';
import type { ArgumentOf, CommandName, InputOf } from '../../protocol/commands/table';
import { FieldError } from '../../protocol/schemas';
import { Cancelled, isAbort } from '../interruptions';

/**
 * How a command brings its game into sight:
 * - `unlessCovered`: where it lives, unless that means uncovering the side bar view;
 * - `uncover`: where it lives, whatever covers it, since the command needs its page;
 * - `viewOrPanel`, `withKeyboard`: in its view if that is in sight, and else in its panel.
 */
export type Showing = 'unlessCovered' | 'uncover' | 'viewOrPanel' | 'withKeyboard';

/** What a command does. Its last step may return a result, which takes the place of the state. */
export interface Action<Name extends CommandName> {
  /** Throws if the command cannot run now, before anything is asked. */
  checkCanRun?(): unknown;
  /** Gives the argument when the command came without one. */
  ask?(): Promise<InputOf<Name>>;
  /** Changes the game, or throws and changes nothing. */
  act?(argument: ArgumentOf<Name>): unknown;
  /** By default `uncover` for an action with a `finish`, and else `unlessCovered`. */
  readonly shows?: Showing;
  /** Slower work, done once the game is in sight. `actResult` is what `act` returned. */
  finish?(argument: ArgumentOf<Name>, actResult: unknown): unknown;
  /** VS Code says nothing when the command of a menu item or a link fails, so then Sidecade must. */
  isFromMenu?(given: unknown): boolean;
}

/** An action for each command of one part of the command table. */
export type Actions<Specs> = { readonly [Name in keyof Specs & CommandName]: Action<Name> };

export type Handlers<Specs> = Readonly<Record<keyof Specs, (given: unknown) => unknown>>;

/** The game whose commands are run. */
export interface ICommandTarget {
  getState(): object;
  /** Loads what its state needs. Undefined, as it mostly is, lets a command act at once. */
  prepare?(): Promise<void> | undefined;
  ask<T>(question: () => Promise<T>): Promise<T>;
  willChange(): void;
  /** Draws the game, and resolves once it is stored. */
  didChange(): Promise<void>;
  show(how: Showing): Promise<void>;
  showFailure(cause: string, isFromMenu: boolean): void;
}

/** Takes each command of a game through the same steps: ask, check, act, draw and store, show, finish. */
export class CommandRunner {
  private quitting = new AbortController();

  constructor(private readonly game: ICommandTarget) {}

  handlersFor<Specs>(actions: Actions<Specs>): Handlers<Specs> {
    const entries = Object.entries(actions) as [CommandName, Action<CommandName>][];
    return Object.fromEntries(
      entries.map(([name, action]) => [name, (given: unknown) => this.run(name, action, given)]),
    ) as Handlers<Specs>;
  }

  run<Name extends CommandName>(
    name: Name,
    action: Action<Name>,
    given: unknown,
  ): Promise<unknown> {
    return this.runSteps(action, given, (input) => readArgument(name, input));
  }

  /** For a command that is not the game's own, and checks its argument itself. */
  runOther(action: Omit<Action<CommandName>, 'ask'>, given?: unknown): Promise<unknown> {
    return this.runSteps(action, given, () => undefined);
  }

  /** Ends the commands under way at their next step, so that none of them opens the game again. */
  quit(): void {
    this.quitting.abort(new Cancelled());
    this.quitting = new AbortController();
  }

  private async runSteps<Name extends CommandName>(
    action: Action<Name>,
    given: unknown,
    read: (input: unknown) => ArgumentOf<Name>,
  ): Promise<unknown> {
    try {
      let { signal } = this.quitting;
      const preparing = this.game.prepare?.();
      if (preparing) await preparing;
      action.checkCanRun?.();
      const ask = action.ask?.bind(action);
      const input = given ?? (ask && (await this.game.ask(ask)));
      if (input !== given) ({ signal } = this.quitting);
      return await this.perform(action, read(input), signal);
    } catch (error) {
      if (error instanceof Cancelled) return this.game.getState();
      // After an abort the caller still learns why, but the user has moved on.
      if (isAbort(error)) throw error;
      const cause = error instanceof FieldError ? error.forForm : causeOf(error);
      this.game.showFailure(cause, action.isFromMenu?.(given) ?? false);
      // VS Code shows this to a user of the palette, who has written no JSON.
      throw given === undefined ? new Error(cause, { cause: error }) : error;
    }
  }

  private async perform<Name extends CommandName>(
    action: Action<Name>,
    argument: ArgumentOf<Name>,
    quit: AbortSignal,
  ): Promise<unknown> {
    const { game } = this;
    game.willChange();
    let result = action.act?.(argument);
    // Await only a promise, so that no other command runs before the state is read.
    if (result instanceof Promise) result = await result;
    const state = game.getState();
    const stored = game.didChange();
    quit.throwIfAborted();
    await game.show(action.shows ?? (action.finish ? 'uncover' : 'unlessCovered'));
    if (action.finish) {
      quit.throwIfAborted();
      result = await action.finish(argument, result);
    }
    await stored;
    if (result !== undefined) return result;
    return action.finish ? game.getState() : state;
  }
}
