import { Controller } from './Controller';
import type { ICommand } from './ICommand';
import { keyName } from './keys';

export class KeyboardController extends Controller<string> {
  override bind(key: string, command: ICommand): void {
    super.bind(keyName(key), command);
  }

  override press(key: string): void {
    super.press(keyName(key));
  }
}
