/** Something to do, as an object, so that a controller can hold it without knowing what it does. */
export interface ICommand {
  execute(): void;
}
