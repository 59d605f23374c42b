/** A press that moves further than this is a drag. */
const DRAG_THRESHOLD = 4;

export interface Drag {
  move?(event: PointerEvent): void;
  drop?(event: PointerEvent): void;
  /** The press ended where it began. */
  click?(event: PointerEvent): void;
  cancel?(): void;
}

/** Follows one press to its end. Escape cancels it. */
export function followDrag(target: HTMLElement, down: PointerEvent, drag: Drag): void {
  const press = new AbortController();
  const { signal } = press;
  let hasMoved = false;
  const cancel = (): void => {
    press.abort();
    drag.cancel?.();
  };
  const onMove = (event: PointerEvent): void => {
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    hasMoved ||= distance > DRAG_THRESHOLD;
    if (hasMoved) drag.move?.(event);
  };
  const onRelease = (event: PointerEvent): void => {
    press.abort();
    if (hasMoved) drag.drop?.(event);
    else drag.click?.(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    cancel();
  };
  target.setPointerCapture(down.pointerId);
  target.addEventListener('pointermove', onMove, { signal });
  target.addEventListener('pointerup', onRelease, { signal });
  target.addEventListener('pointercancel', cancel, { signal });
  window.addEventListener('keydown', onKey, { signal, capture: true });
}
