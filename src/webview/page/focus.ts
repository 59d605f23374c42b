// Where the keyboard is within a page.

import { isInSideBar } from './dom';
import { post } from './host';
import { remembered } from './memory';

let fieldInUse: number | undefined;
const rememberField = remembered<number>('field in use', (index) => (fieldInUse = index));

function fields(): HTMLInputElement[] {
  return [...document.querySelectorAll('input')];
}

/** Never takes the keyboard from elsewhere; it only gives it a place within the page. */
export function keepFocus(defaultFocus: HTMLElement): void {
  const focused = document.activeElement;
  if (focused === defaultFocus) return;
  const isAdrift = focused === document.body || !focused?.checkVisibility();
  if (!document.hasFocus() || !isAdrift) return;
  // The rest of a half-typed name would otherwise be taken for moves.
  const field = fields()[fieldInUse ?? -1];
  if (field?.checkVisibility()) field.focus();
  else defaultFocus.focus({ preventScroll: true });
}

export function followFocus(defaultFocus: HTMLElement): void {
  window.addEventListener('focus', () => {
    post({ type: 'focus', focused: true });
    keepFocus(defaultFocus);
  });
  window.addEventListener('blur', () => post({ type: 'focus', focused: false }));
  document.addEventListener('focusin', ({ target }) => {
    fieldInUse = target instanceof HTMLInputElement ? fields().indexOf(target) : undefined;
    rememberField(fieldInUse);
  });
  document.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Escape' && target instanceof HTMLInputElement) defaultFocus.focus();
  });
}

export function followPointer(defaultFocus: HTMLElement): void {
  // The side bar is watched while typing, so a click there leaves the keyboard where it is.
  if (isInSideBar) document.addEventListener('mousedown', (event) => event.preventDefault());
  ignoreStraySecondClick();
  let usesPointer = false;
  document.addEventListener('pointerdown', () => (usesPointer = true), true);
  document.addEventListener('keydown', () => (usesPointer = false), true);
  // After a choice by mouse, the arrow keys and Space should play on. A form is still being filled.
  document.addEventListener('change', ({ target }) => {
    const isChoice = target instanceof HTMLSelectElement && !target.form;
    if (isChoice && usesPointer && document.hasFocus()) defaultFocus.focus({ preventScroll: true });
  });
  // After a click on a button, Enter and Space should play on, not press that button again.
  document.addEventListener('click', ({ detail, target }) => {
    const pressed = target instanceof Element && target.closest('button, summary');
    if (detail > 0 && pressed === document.activeElement)
      defaultFocus.focus({ preventScroll: true });
  });
}

/** The first click of a double click can move the page, and so another control under the pointer. */
function ignoreStraySecondClick(): void {
  let first: Element | null = null;
  const listener = (event: MouseEvent): void => {
    const control =
      event.target instanceof Element ? event.target.closest('button, summary, select') : null;
    if (event.detail === 1 && event.type === 'mousedown') first = control;
    else if (event.detail > 1 && first && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ['mousedown', 'click'] as const)
    document.addEventListener(type, listener, true);
}
