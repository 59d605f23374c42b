import type { ICommand } from './ICommand';
import type { IController } from './IController';

/** What a keyboard and a gamepad share: a map from input to command, and the presses to act on. */
export abstract class Controller<Input extends string> implements IController {
  private readonly commands = new Map<Input, ICommand>();
  private readonly pressed: Input[] = [];

  bind(input: Input, command: ICommand): void {
    this.commands.set(input, command);
  }

  unbindAll(): void {
    this.commands.clear();
  }

  press(input: Input): void {
    this.pressed.push(input);
  }

  update(): void {
    for (const input of this.pressed.splice(0)) this.commands.get(input)?.execute();
  }
}
