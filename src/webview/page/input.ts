// The page's two controllers, and the commands that they hold.

import { GamepadController } from '../../domain/input/GamepadController';
import type { ICommand } from '../../domain/input/ICommand';
import type { IController } from '../../domain/input/IController';
import { KeyboardController } from '../../domain/input/KeyboardController';
import { QuitCommand } from '../../domain/input/QuitCommand';
import type { GameName } from '../../protocol/games';
import type { Binding, Controls } from '../../protocol/messages';
import { post, run } from './host';

/** Stands in for a command of the host, which owns the games and executes the real one. */
class HostCommand implements ICommand {
  constructor(private readonly binding: Binding) {}

  execute(): void {
    const { command, args } = this.binding;
    post({ type: 'command', command, args });
  }
}

export const keyboard = new KeyboardController();
export const gamepad = new GamepadController();
export const controllers: readonly IController[] = [keyboard, gamepad];

/** From a page, quitting closes that page's game and no other. */
export const quitCommand = new QuitCommand({
  quit: () => run('quit', { game: document.body.dataset.game as GameName }),
});

export function bindControls({ keys, buttons }: Controls): void {
  keyboard.unbindAll();
  gamepad.unbindAll();
  for (const [key, binding] of keys) keyboard.bind(key, commandFor(binding));
  for (const [button, binding] of buttons) gamepad.bind(button, commandFor(binding));
}

function commandFor(binding: Binding): ICommand {
  const isQuit = binding.command === 'sidecade.quit' && binding.args === undefined;
  return isQuit ? quitCommand : new HostCommand(binding);
}
