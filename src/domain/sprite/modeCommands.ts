import type { ICommand } from '../input/ICommand';
import type { Mode } from './mode';

export interface IModeSwitch {
  setMode(mode: Mode): void;
}

abstract class ShowModeCommand implements ICommand {
  protected abstract readonly mode: Mode;

  constructor(private readonly target: IModeSwitch) {}

  execute(): void {
    this.target.setMode(this.mode);
  }
}

export class ShowStillCommand extends ShowModeCommand {
  protected readonly mode = 'still';
}

export class ShowAnimatedCommand extends ShowModeCommand {
  protected readonly mode = 'animated';
}

export class ShowFloatingCommand extends ShowModeCommand {
  protected readonly mode = 'floating';
}

export class ShowRunningCommand extends ShowModeCommand {
  protected readonly mode = 'running';
}
