// VS Code unloads a covered page, so the host holds what the page should find again.

import type { PageMemory } from '../../protocol/messages';
import { post } from './host';

let memory: Record<string, unknown> | undefined;
const waiting: (() => void)[] = [];

/** Takes the host's copy the first time; from then on the page's own is the newer one. */
export function restoreMemory(held: PageMemory = {}): void {
  memory ??= { ...held };
  for (const restore of waiting.splice(0)) restore();
}

/** One value that outlives the page. `restore` gets it, if there is one, before the first drawing. */
export function remembered<T>(name: string, restore: (value: T) => void): (value?: T) => void {
  const recall = (): void => {
    if (memory?.[name] !== undefined) restore(memory[name] as T);
  };
  if (memory) recall();
  else waiting.push(recall);
  return (value) => {
    if (!memory || JSON.stringify(value) === JSON.stringify(memory[name])) return;
    memory[name] = value;
    post({ type: 'remember', name, value });
  };
}
