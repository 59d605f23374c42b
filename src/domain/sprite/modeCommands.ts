import type { ICommand } from '../input/ICommand';
import type { Mode } from './mode';

/** Whatever knows the current mode. */
export interface IModeSwitch {
  setMode(mode: Mode): void;
}

/** Switches to one mode, without knowing who asked or who draws. */
abstract class ShowModeCommand implements ICommand {
  protected abstract readonly mode: Mode;

  constructor(private readonly target: IModeSwitch) {}

  execute(): void {
    this.target.setMode(this.mode);
  }
}

/** Switches to the `StillSprite`. */
export class ShowStillCommand extends ShowModeCommand {
  protected readonly mode = 'still';
}

/** Switches to the `AnimatedSprite`. */
export class ShowAnimatedCommand extends ShowModeCommand {
  protected readonly mode = 'animated';
}

/** Switches to the `FloatingSprite`. */
export class ShowFloatingCommand extends ShowModeCommand {
  protected readonly mode = 'floating';
}

/** Switches to the `RunningSprite`. */
export class ShowRunningCommand extends ShowModeCommand {
  protected readonly mode = 'running';
}

export function createModeCommands(target: IModeSwitch): Record<Mode, ICommand> {
  return {
    still: new ShowStillCommand(target),
    animated: new ShowAnimatedCommand(target),
    floating: new ShowFloatingCommand(target),
    running: new ShowRunningCommand(target),
  };
}
