import type { CommandName, InputOf } from '../../protocol/commands/table';
import type { PageMessage } from '../../protocol/messages';
import type { FromEditor } from '../../protocol/sheetEditor';

declare function acquireVsCodeApi(): { postMessage(message: PageMessage | FromEditor): void };

const api = acquireVsCodeApi();

export function post(message: PageMessage | FromEditor): void {
  api.postMessage(message);
}

/** Runs a command in the host. One that needs an argument and gets none asks the user. */
export function run<Name extends CommandName>(name: Name, args?: InputOf<Name>): void {
  post({ type: 'command', command: `sidecade.${name}`, args });
}
