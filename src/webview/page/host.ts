import type { CommandName, InputOf } from '../../protocol/commands/table';
import type { FirstMessages, HostMessage, PageMessage } from '../../protocol/messages';
import type { FromEditor } from '../../protocol/sheetEditor';

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage | FromEditor): void;
  getState(): unknown;
  setState(state: unknown): void;
};

const api = acquireVsCodeApi();

export function post(message: PageMessage | FromEditor): void {
  api.postMessage(message);
}

/** A page that was covered is loaded again from the same HTML, whose messages are out of date by then. */
export function takeFirstMessages<View>(): readonly HostMessage<View>[] {
  const { id, messages } = JSON.parse(document.body.dataset.first ?? '') as FirstMessages<View>;
  if (api.getState() === id) return [];
  api.setState(id);
  return messages;
}

/** Runs a command in the host. One that needs an argument and gets none asks the user. */
export function run<Name extends CommandName>(name: Name, args?: InputOf<Name>): void {
  post({ type: 'command', command: `sidecade.${name}`, args });
}
