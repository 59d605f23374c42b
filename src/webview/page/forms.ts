import { element } from './dom';
import { remembered } from './memory';

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element('label', {}, element('span', {}, label), control);
}

export function numberInput(min?: number, max?: number): HTMLInputElement {
  return element('input', { type: 'number', min, max });
}

export function select<Value extends string>(
  options: readonly (readonly [value: Value | number, label: string])[],
  onChange?: (value: Value) => void,
): HTMLSelectElement {
  const made = element('select');
  setOptions(made, options);
  if (onChange) made.addEventListener('change', () => onChange(made.value as Value));
  // A letter would choose another option unseen, where the user meant a key of the game.
  made.addEventListener('keypress', (event) => {
    if (event.key.trim().length === 1) event.preventDefault();
  });
  return made;
}

export function setOptions(
  target: HTMLSelectElement,
  options: readonly (readonly [string | number, string])[],
): void {
  const isSame = (option: HTMLOptionElement, at: number): boolean =>
    option.value === String(options[at]?.[0]) && option.textContent === options[at]?.[1];
  if (target.length === options.length && [...target.options].every(isSame)) return;
  target.replaceChildren(...options.map(([value, label]) => element('option', { value }, label)));
}

export function form(
  className: string,
  onSubmit: () => void,
  ...children: Node[]
): HTMLFormElement {
  const made = element('form', { class: className }, ...children);
  made.addEventListener('submit', (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}

export function disclosure(title: string, ...children: Node[]): HTMLDetailsElement {
  const made = element('details', {}, element('summary', {}, title), ...children);
  let isRestored = false;
  const remember = remembered<boolean>(title, (isOpen) => (made.open = isRestored = isOpen));
  made.addEventListener('toggle', () => {
    remember(made.open);
    // In a short panel it would unfold out of sight.
    if (made.open && !isRestored) made.scrollIntoView({ block: 'nearest' });
    isRestored = false;
  });
  return made;
}

const lastShown = new WeakMap<HTMLInputElement, string>();

/** Leaves what the user is typing alone unless the value itself has changed. */
export function showValue(input: HTMLInputElement, value: string | number): void {
  if (input === document.activeElement && lastShown.get(input) === String(value)) return;
  lastShown.set(input, String(value));
  input.value = String(value);
}
