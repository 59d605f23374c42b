/** A source of input, which turns presses into commands. */
export interface IController {
  /** Executes the command of each input pressed since the last update. */
  update(): void;
}
