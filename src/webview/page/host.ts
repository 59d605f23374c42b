import type { PageMessage } from '../../protocol/messages';

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

const api = acquireVsCodeApi();

export function post(message: PageMessage): void {
  api.postMessage(message);
}

/** Runs one of Sidecade's commands, named without its prefix. */
export function run(name: string, args?: unknown): void {
  post({ type: 'command', command: `sidecade.${name}`, args });
}
