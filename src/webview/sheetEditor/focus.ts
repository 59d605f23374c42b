/** Keeps the keyboard somewhere useful within the page. It never takes it from elsewhere. */
export function followFocus(home: () => HTMLElement | undefined): void {
  const { body } = document;
  window.addEventListener('focus', () => keepFocus(home()));
  document.addEventListener(
    'keydown',
    ({ key }) => {
      if (/^(Arrow|Tab|Home|End|Enter)/.test(key)) body.dataset.input = 'keys';
    },
    true,
  );
  document.addEventListener(
    'pointerdown',
    ({ target }) => {
      body.dataset.input = 'pointer';
      // What was typed belongs to the frame that is selected now, not to the one being pressed.
      const focused = document.activeElement;
      if (focused instanceof HTMLInputElement && focused !== target) focused.blur();
    },
    true,
  );
  // After a click on a button, Space should pan and not press that button again. Among
  // choices, the arrows should go on to the next.
  document.addEventListener('click', ({ detail, target }) => {
    const pressed = target instanceof Element && target.closest('button:not(.choice), summary');
    if (detail > 0 && pressed === document.activeElement) home()?.focus();
    else keepFocus(home());
  });
}

export function keepFocus(home: HTMLElement | undefined): void {
  const focused = document.activeElement;
  const isAdrift =
    focused === document.body || !focused?.checkVisibility() || focused.matches(':disabled');
  if (document.hasFocus() && isAdrift) home?.focus();
}
