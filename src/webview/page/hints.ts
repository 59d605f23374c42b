// Shows on each control the key and the button that do the same, as the user has them set.

import { isDirection } from '../../domain/input/buttons';
import { plainLine } from '../../domain/text';
import type { CommandName } from '../../protocol/commands/table';
import type { Binding, Controls } from '../../protocol/messages';
import { button, element, isInSideBar, setAttributes } from './dom';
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

export function commandButton(
  label: string,
  name: CommandName,
  onClick = (): void => run(name),
): HTMLButtonElement {
  const made = button(label, onClick, { 'data-command': name });
  const caps = element('span', { class: 'caps', 'aria-hidden': true });
  made.append(caps);
  follow((controls) => {
    const own = only(controls, ({ command, args }) => command === `sidecade.${name}` && !args);
    caps.replaceChildren(...capsOf(own));
    setAttributes(made, {
      'aria-keyshortcuts': own.keys.map(([key]) => key).join(' ') || undefined,
    });
  });
  return made;
}

/**
 * A line about controls that have no button in sight. Each pattern matches command ids, and the
 * user's other bindings follow under their commands' titles.
 */
export function legend(entries: Readonly<Record<string, RegExp>>): HTMLElement {
  const line = element('p', { class: 'legend' });
  const labelOf = (binding: Binding): string | undefined => {
    const { command, args, title } = binding;
    if (title && args !== undefined) return describe(binding);
    const [label] = Object.entries(entries).find(([, pattern]) => pattern.test(command)) ?? [];
    return label ?? (title && !hasButton(command) ? describe(binding) : undefined);
  };
  follow((controls) => {
    const used = [...controls.keys, ...controls.buttons].flatMap(([, each]) => labelOf(each) ?? []);
    const labels = new Set([
      ...Object.keys(entries).filter((each) => used.includes(each)),
      ...used,
    ]);
    const items = [...labels].map((label) => {
      const caps = capsOf(only(controls, (binding) => labelOf(binding) === label));
      const needsPad = caps.every((cap) => cap.matches('.pad:not(.own)'));
      return element('span', { class: needsPad ? 'pad' : undefined }, ...caps, ` ${label}`);
    });
    line.replaceChildren(...items);
  });
  return line;
}

/** The side bar has no room for keys on its buttons, and a folded section hides its own. */
function hasButton(command: string): boolean {
  const selector = `[data-command="${command.replace('sidecade.', '')}"]:not(details *, .sheet-tools *)`;
  return !isInSideBar && document.querySelector(selector) !== null;
}

/** Such as "move by (dx 2, dy 0)". */
function describe({ title = '', args }: Binding): string {
  const name = title.toLowerCase();
  if (args === undefined) return name;
  const values = JSON.stringify(args).replace(/[{}"]/g, '').replaceAll(':', ' ');
  return values ? `${name} (${plainLine(values.replaceAll(',', ', '), 40)})` : name;
}

function only({ keys, buttons }: Controls, matches: (binding: Binding) => boolean): Controls {
  return {
    keys: keys.filter(([, binding]) => matches(binding)),
    buttons: buttons.filter(([, binding]) => matches(binding)),
  };
}

/** A gamepad's buttons show once a pad is in use, and those that the user has set show always. */
function capsOf({ keys, buttons }: Controls): HTMLElement[] {
  const capOf = (key: string): string =>
    KEY_CAPS.get(key) ?? key.replace(/^./, (c) => c.toUpperCase());
  const isWholeDPad = buttons.length === 4 && buttons.every(([name]) => isDirection(name));
  const pads = isWholeDPad
    ? [element('kbd', { class: 'pad' }, 'D-pad')]
    : buttons.map(([name, { title }]) =>
        element('kbd', { class: title ? 'pad own' : 'pad' }, name),
      );
  return [...keys.map(([key]) => element('kbd', {}, capOf(key))), ...pads];
}
