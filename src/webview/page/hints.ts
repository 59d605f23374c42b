// Shows on each control the key and the button that do the same, as the user has them set.

import type { Binding, Controls } from '../../protocol';
import { button, element, setAttributes } from './dom';
import { run } from './host';

const KEY_CAPS = new Map([
  ['arrowup', '↑'],
  ['arrowdown', '↓'],
  ['arrowleft', '←'],
  ['arrowright', '→'],
]);

const updates: ((controls: Controls) => void)[] = [];
let shown: Controls | undefined;

export function showControls(controls: Controls): void {
  shown = controls;
  for (const update of updates) update(controls);
}

function follow(update: (controls: Controls) => void): void {
  updates.push(update);
  if (shown) update(shown);
}

/** `name` is a command without its prefix. */
export function commandButton(
  label: string,
  name: string,
  onClick = (): void => run(name),
): HTMLButtonElement {
  const made = button(label, onClick, { 'data-command': name });
  const caps = element('span', { class: 'caps', 'aria-hidden': true });
  made.append(caps);
  follow(({ keys, buttons }) => {
    const matches = ({ command, args }: Binding): boolean =>
      command === `sidecade.${name}` && !args;
    const [key] = inputsOf(keys, matches);
    const [pad] = inputsOf(buttons, matches);
    caps.replaceChildren(...capsOf(key === undefined ? [] : [key], pad ? [pad] : []));
    setAttributes(made, { 'aria-keyshortcuts': key });
  });
  return made;
}

/** A line about controls that have no button on the page. Each pattern matches command ids. */
export function legend(entries: Readonly<Record<string, RegExp>>): HTMLElement {
  const line = element('p', { class: 'legend' });
  follow((controls) => {
    const items = Object.entries(entries).flatMap(([label, pattern]) => {
      const matches = ({ command }: Binding): boolean => pattern.test(command);
      const keys = inputsOf(controls.keys, matches);
      const pads = inputsOf(controls.buttons, matches);
      const caps = capsOf(keys, pads.length === 4 && pads.includes('Up') ? ['D-pad'] : pads);
      const className = keys.length === 0 ? 'pad' : undefined;
      return caps.length > 0 ? [element('span', { class: className }, ...caps, ` ${label}`)] : [];
    });
    line.replaceChildren(...items);
  });
  return line;
}

function inputsOf(
  entries: readonly (readonly [string, Binding])[],
  matches: (binding: Binding) => boolean,
): string[] {
  return entries.filter(([, binding]) => matches(binding)).map(([input]) => input);
}

function capsOf(keys: readonly string[], pads: readonly string[]): HTMLElement[] {
  const capOf = (key: string): string =>
    KEY_CAPS.get(key) ?? key.replace(/^./, (c) => c.toUpperCase());
  return [
    ...keys.map((key) => element('kbd', {}, capOf(key))),
    ...pads.map((pad) => element('kbd', { class: 'pad' }, pad)),
  ];
}
