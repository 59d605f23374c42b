import { Controller } from './Controller';
import type { ICommand } from './ICommand';
import { keyName } from './keys';

/** Maps keys to commands, however a key is spelt: "W" and "w" are one key. */
export class KeyboardController extends Controller<string> {
  override bind(key: string, command: ICommand): void {
    super.bind(keyName(key), command);
  }

  override press(key: string): void {
    super.press(keyName(key));
  }
}
