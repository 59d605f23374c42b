type Value = string | number | boolean | undefined;
type Attributes = Readonly<Record<string, Value>>;
type Child = Node | string;

export const isInSideBar = document.body.dataset.place === 'sideBar';

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/** Undefined removes an attribute. Unchanged ones are left alone, which spares a restyle. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setVariables(
  target: HTMLElement,
  variables: Record<string, string | number>,
): void {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

export function button(
  label: string,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, element('span', {}, label));
  made.addEventListener('click', () => {
    if (made.ariaDisabled !== 'true') onClick();
  });
  return made;
}

/** For a button whose second press would take back the first. */
export function ignoringDoubleClick(target: HTMLButtonElement): HTMLButtonElement {
  const ignore = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopImmediatePropagation();
  };
  target.addEventListener('click', ignore, { capture: true });
  return target;
}

export function setLabel(target: HTMLButtonElement, label: string): void {
  setText(target.firstElementChild ?? target, label);
}

/** Unlike `disabled`, this lets a button keep the focus that it has. */
export function setEnabled(target: HTMLElement, isEnabled: boolean): void {
  setAttributes(target, { 'aria-disabled': isEnabled ? undefined : true });
}

export function prefersReducedMotion(): boolean {
  return document.body.classList.contains('vscode-reduce-motion');
}

/** Asking an element for its animations would make the browser restyle the page. */
const decorations = new WeakMap<Element, Animation>();

/** Decoration only: with reduced motion nothing happens. */
export function decorate(target: Element, keyframes: Keyframe[], duration: number): void {
  endDecoration(target);
  if (prefersReducedMotion()) return;
  decorations.set(target, target.animate(keyframes, { duration, easing: 'ease-out' }));
}

export function endDecoration(target: Element): void {
  decorations.get(target)?.cancel();
}
