// The keys of the sheet itself. What an arrow does depends on the tool.

import type { Step } from '../../../domain/geometry';
import { frameInNextRow } from '../../../sheet/document/locate';
import { ARROWS, type KeyMap } from '../keys';
import { remove } from '../state/actions';
import { reshaped } from './reshaping';
import type { ISheetCanvas } from './ISheetCanvas';

/** In CSS pixels. */
const PAN_STEP = 60;
const LONG_STEP = 8;

export function sheetKeys(view: ISheetCanvas): KeyMap {
  const { state, pixelTools } = view;
  const { code } = view.context;
  const last = state.sheet.frames.length - 1;
  const removeSelected = (): void => remove(state).run?.();
  const keys: Record<string, () => void> = { Delete: removeSelected, Backspace: removeSelected };
  for (const hasShift of [false, true]) {
    const shift = hasShift ? 'Shift+' : '';
    for (const [key, step] of Object.entries(ARROWS)) {
      if (step) keys[shift + key] = () => pressArrow(view, step, hasShift);
    }
    keys[`${shift}Home`] = () => goTo(view, 0, hasShift);
    keys[`${shift}End`] = () => goTo(view, last, hasShift);
    keys[`${shift}Enter`] = () => {
      if (pixelTools.isActive) {
        pixelTools.hasShift = hasShift;
        movePointer(view, { dx: 0, dy: 0 });
        pixelTools.use();
      } else if (code.isPicking) code.pick(state.sheet.frames[state.cursor]);
      else if (hasShift) state.selectRange(state.cursor);
      else state.toggle(state.cursor);
    };
  }
  return keys;
}

function pressArrow(view: ISheetCanvas, { dx, dy }: Step, hasShift: boolean): void {
  const { state } = view;
  const { tool, only, cursor, sheet } = state;
  const times = hasShift ? LONG_STEP : 1;
  const image = only && sheet.found.images[only.frame.page];
  if (view.isSpaceHeld) {
    const distance = PAN_STEP * devicePixelRatio;
    view.look((viewport) => viewport.panBy(-dx * distance, -dy * distance));
  } else if (view.pixelTools.isActive) {
    movePointer(view, { dx: dx * times, dy: dy * times });
  } else if (image && tool === 'move') {
    state.update({ draft: reshaped(only.frame, hasShift ? 'se' : 'body', { dx, dy }, image) });
  } else if (image && tool === 'origin') {
    const by = { dx: dx * times, dy: dy * times };
    state.update({ draft: reshaped(only.frame, 'origin', by, image) });
  } else {
    const next = dy
      ? frameInNextRow(sheet.frames, sheet.frameAt(cursor), dy > 0 ? 1 : -1)
      : cursor + dx;
    goTo(view, next, hasShift);
  }
}

function goTo(view: ISheetCanvas, index: number, extendsSelection: boolean): void {
  const { state } = view;
  const frame = state.sheet.frames[index];
  if (!frame) return;
  view.pixelTools.pointer = undefined;
  const goesOn = state.selected.at(-1) === state.cursor;
  if (extendsSelection) state.selectRange(index, goesOn ? undefined : state.cursor);
  else state.update({ cursor: index });
  view.reveal(frame);
}

function movePointer(view: ISheetCanvas, { dx, dy }: Step): void {
  const tools = view.pixelTools;
  const { x, y, page } = tools.pointer ?? tools.startingPoint();
  tools.pointAt({ x: x + dx, y: y + dy, page });
  if (!tools.pointer) return;
  view.reveal({ ...tools.pointer, width: 1, height: 1 });
  view.context.announce(`${tools.pointer.x}, ${tools.pointer.y}`);
}
