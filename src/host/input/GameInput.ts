import { GamepadController } from '../../domain/input/GamepadController';
import type { ICommand } from '../../domain/input/ICommand';
import type { IController } from '../../domain/input/IController';
import { KeyboardController } from '../../domain/input/KeyboardController';
import { QuitCommand, type IQuittable } from '../../domain/input/QuitCommand';
import type { Binding, Controls, PageMessage } from '../../protocol/messages';

interface ISteered extends IQuittable {
  /** Runs one of Sidecade's commands by its id. */
  run(binding: Binding): void;
  /** Lets the controllers act on what was pressed. */
  update(): void;
}

/** One game's controllers: it turns a page's keys, buttons and clicks into commands. */
export class GameInput {
  private readonly keyboard = new KeyboardController();
  private readonly gamepad = new GamepadController();
  readonly controllers: readonly IController[] = [this.keyboard, this.gamepad];
  private readonly ownCommands = new Map<string, ICommand>();

  constructor(private readonly game: ISteered) {}

  /** Has the controllers hold this very object for a command id, rather than go by the id. */
  hold(id: string, command: ICommand): void {
    this.ownCommands.set(id, command);
  }

  bind({ keys, buttons }: Controls): void {
    const held = (binding: Binding): ICommand =>
      this.ownCommands.get(binding.command) ?? this.commandFor(binding);
    this.keyboard.unbindAll();
    this.gamepad.unbindAll();
    for (const [key, binding] of keys) this.keyboard.bind(key, held(binding));
    for (const [button, binding] of buttons) this.gamepad.bind(button, held(binding));
  }

  take(message: PageMessage): void {
    if (message.type === 'command') {
      this.commandFor(message).execute();
    } else if (message.type === 'key') {
      this.keyboard.press(message.key);
      this.game.update();
    } else if (message.type === 'button') {
      this.gamepad.press(message.button);
      this.game.update();
    }
  }

  private commandFor(binding: Binding): ICommand {
    const isQuit = binding.command === 'sidecade.quit' && binding.args === undefined;
    return isQuit ? new QuitCommand(this.game) : { execute: () => this.game.run(binding) };
  }
}
