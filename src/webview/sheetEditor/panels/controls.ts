import { button, element, setAttributes, setEnabled, setLabel } from '../../page/dom';
import { handleKeys } from '../keys';
import type { ActionOf } from '../state/actions';
import type { EditorState } from '../state/EditorState';
import { icon, type IconName } from './icons';

export interface Face {
  readonly icon?: IconName;
  /** The key that does the same, for the tooltip. */
  readonly key?: string;
  /** `short` shows only the icon, and `fits` does so where the page is narrow. */
  readonly style?: string;
}

/** Its label is its name to a screen reader and its tooltip, also where only the icon shows. */
export function toolButton(label: string, face: Face, onClick: () => void): HTMLButtonElement {
  const made = button(label, onClick, { class: face.style ?? 'bare short', 'data-key': face.key });
  if (face.icon) made.append(icon(face.icon));
  relabel(made, label);
  return made;
}

export function relabel(target: HTMLButtonElement, label: string): void {
  const { key } = target.dataset;
  setLabel(target, label);
  setAttributes(target, { title: key ? `${label} (${key})` : label });
}

/** Buttons whose labels, and whether they can be pressed, follow the selection. */
export class ActionButtons {
  private readonly buttons = new Map<HTMLButtonElement, ActionOf>();

  constructor(private readonly state: EditorState) {}

  add(actionOf: ActionOf, face: Face): HTMLButtonElement {
    const made = toolButton('', face, () => actionOf(this.state).run?.());
    this.buttons.set(made, actionOf);
    return made;
  }

  render(): void {
    for (const [each, actionOf] of this.buttons) {
      const { label, run } = actionOf(this.state);
      relabel(each, label);
      setEnabled(each, run !== undefined);
    }
  }
}

export function row(className: string, ...children: (Node | string)[]): HTMLElement {
  return element('div', { class: `row ${className}` }, ...children);
}

export function region(label: string, className: string, ...children: Node[]): HTMLElement {
  return element('section', { class: className, 'aria-label': label }, ...children);
}

/** A value that is out of range, no number or left by Escape gives way to the one that was there. */
export function whenEntered(
  input: HTMLInputElement,
  use: (value: number) => void,
  current: () => number | undefined,
): void {
  const shown = (): string => String(current() ?? '');
  handleKeys(input, () => ({
    Escape: input.value === shown() ? undefined : () => (input.value = shown()),
  }));
  input.addEventListener('change', () => {
    if (input.value !== '' && input.validity.valid) use(input.valueAsNumber);
    input.value = shown();
  });
}
