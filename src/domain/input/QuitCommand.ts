import type { ICommand } from './ICommand';

export interface IQuittable {
  quit(): void;
}

/** Closes the game that it was made for. */
export class QuitCommand implements ICommand {
  constructor(private readonly game: IQuittable) {}

  execute(): void {
    this.game.quit();
  }
}
