export interface ICommand {
  execute(): void;
}
