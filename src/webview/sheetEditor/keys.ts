import { STEPS, type Step } from '../../domain/geometry';

/** By `event.key`, with letters in lower case and `Shift+` before those and the named keys. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

export const ARROWS: Readonly<Record<string, Step | undefined>> = {
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
};

/** Holding any other key acts once. */
const REPEATING = /Arrow|Page|^[-+=,.]$/;

/** Stops the plain keys in the map. Chords, and what is typed into a field, are left alone. */
export function handleKeys(target: HTMLElement, keys: () => KeyMap): void {
  target.addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const isTyping = event.target instanceof HTMLInputElement && key !== 'Escape';
    if (ctrlKey || metaKey || altKey || isTyping) return;
    const isSymbol = /^[^a-z]$/i.test(key);
    const name = (shiftKey && !isSymbol ? 'Shift+' : '') + (key[1] ? key : key.toLowerCase());
    const action = keys()[name];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat || REPEATING.test(key)) action();
  });
}

/** Without this, undoing what was typed would undo an edit of the sheet instead. */
export function keepUndoInFields(): void {
  let unfinished: EventTarget | null = null;
  document.addEventListener('input', ({ target }) => (unfinished = target));
  document.addEventListener('change', () => (unfinished = null));
  document.addEventListener('keydown', (event) => {
    const { target, ctrlKey, metaKey, key } = event;
    const isText = target instanceof HTMLInputElement && target.type === 'text';
    const isUndoOrRedo = (ctrlKey || metaKey) && /^[zy]$/i.test(key);
    if (isUndoOrRedo && (isText || target === unfinished)) event.stopPropagation();
  });
}

/** Ctrl+Z would reach VS Code before an edit that is still under way, and undo the one before. */
export function keepUndoInOrder(isEditUnderWay: () => boolean, undoAfterIt: () => void): void {
  document.addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, key, target } = event;
    const isUndo = (ctrlKey || metaKey) && !altKey && !shiftKey && key.toLowerCase() === 'z';
    if (!isUndo || target instanceof HTMLInputElement || !isEditUnderWay()) return;
    event.preventDefault();
    event.stopPropagation();
    undoAfterIt();
  });
}
