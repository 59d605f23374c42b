// What a press of the mouse on the sheet does.

import { clamp, sharedArea, union, type Point, type Rectangle } from '../../../domain/geometry';
import type { Place } from '../../../sheet/document/corrections';
import { frameUnder } from '../../../sheet/document/locate';
import type { FoundSheet } from '../../../sheet/FoundSheet';
import type { Drag } from '../drags';
import { originInImage, reshaped, withOriginAt, type Grip } from './reshaping';
import type { ISheetCanvas } from './ISheetCanvas';

export function dragFor(view: ISheetCanvas, down: PointerEvent): Drag {
  const { state } = view;
  if (down.button === 1 || view.isSpaceHeld) return panning(view, down);
  const { code } = view.context;
  if (code.isPicking && state.tool === 'select') {
    return {
      ...panning(view, down),
      click: () => code.pick(state.sheet.frames[view.frameAt(down)]),
    };
  }
  if (view.pixelTools.isActive) return usingPixelTool(view, down);
  if (state.tool === 'origin' && state.only) return placingOrigin(view, down);
  const under = view.frameAt(down);
  const addsToSelection = down.shiftKey || down.ctrlKey || down.metaKey;
  if (state.tool === 'move' && under >= 0 && !view.gripAt(down)) state.select([under]);
  const grip = addsToSelection ? undefined : view.gripAt(down);
  const drag = grip ? reshaping(view, down, grip) : marquee(view, down, addsToSelection);
  return { ...drag, click: () => click(view, down) };
}

function click(view: ISheetCanvas, down: PointerEvent): void {
  const { state } = view;
  const index = view.frameAt(down);
  const toggles = down.ctrlKey || down.metaKey;
  if (index >= 0) {
    if (down.shiftKey) state.selectRange(index);
    else if (toggles) state.toggle(index);
    else state.select([index]);
  } else if (!down.shiftKey && !toggles) {
    const removed = frameUnder(state.sheet.removed, view.pixelAt(down));
    if (removed >= 0) state.selectRemoved(removed);
    else if (!view.gripAt(down)) state.select([]);
  }
}

function panning(view: ISheetCanvas, down: PointerEvent): Drag {
  let last = view.pointOf(down);
  return {
    move(event) {
      const now = view.pointOf(event);
      view.look((viewport) => viewport.panBy(now.x - last.x, now.y - last.y));
      last = now;
    },
  };
}

function marquee(view: ISheetCanvas, down: PointerEvent, adds: boolean): Drag {
  const { state, viewport } = view;
  const before = state.selected;
  const corner = (event: PointerEvent): Rectangle => ({
    ...view.pixelAt(event, 0),
    width: 0.01,
    height: 0.01,
  });
  const start = corner(down);
  const end = (): void => {
    view.marquee = undefined;
    view.repaint();
  };
  return {
    move(event) {
      view.marquee = { ...union(start, corner(event)), page: 0 };
      const { x, y, width, height } = viewport.toScreen(view.marquee);
      const box = { x, y, width: width || 1, height: height || 1 };
      const touched = state.sheet.frames.flatMap((frame, index) =>
        sharedArea(viewport.toScreen(frame), box) > 0 ? index : [],
      );
      const area = adds ? undefined : areaIn(state.sheet.found, view.marquee);
      state.select([...new Set([...(adds ? before : []), ...touched])], undefined, area);
    },
    drop: end,
    cancel() {
      end();
      state.select(before);
    },
  };
}

/** The whole pixels of the image that a drag covers. Pages lie side by side, and so have none. */
function areaIn({ images }: FoundSheet, dragged: Rectangle): Place | undefined {
  const [image] = images;
  if (!image || images.length > 1) return undefined;
  const x = clamp(Math.floor(dragged.x), 0, image.width);
  const y = clamp(Math.floor(dragged.y), 0, image.height);
  const width = clamp(Math.ceil(dragged.x + dragged.width), 0, image.width) - x;
  const height = clamp(Math.ceil(dragged.y + dragged.height), 0, image.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height, page: 0 } : undefined;
}

function reshaping(view: ISheetCanvas, down: PointerEvent, grip: Grip): Drag {
  const { state } = view;
  const frame = state.only?.frame;
  const image = frame && state.sheet.found.images[frame.page];
  if (!frame || !image) return {};
  const start = view.pixelAt(down, frame.page);
  return {
    move(event) {
      const now = view.pixelAt(event, frame.page);
      const by = { dx: Math.round(now.x - start.x), dy: Math.round(now.y - start.y) };
      state.update({ draft: reshaped(frame, grip, by, image) });
    },
    drop: () => view.commitDraft(),
    cancel: () => state.update({ draft: undefined }),
  };
}

/** A press on another frame selects that one, unless the origin lies there. */
function placingOrigin(view: ISheetCanvas, down: PointerEvent): Drag {
  const { state } = view;
  const { only } = state;
  const under = view.frameAt(down);
  if (!only || (under >= 0 && under !== only.index && !view.gripAt(down))) {
    return { click: () => click(view, down) };
  }
  const move = (event: PointerEvent): void => {
    const { x, y } = view.pixelAt(event, only.frame.page);
    const old = originInImage(only.frame);
    // An origin between two pixels, as in the middle of an odd width, stays so.
    const point: Point = { x: old.x + Math.round(x - old.x), y: old.y + Math.round(y - old.y) };
    state.update({ draft: withOriginAt(only.frame, point) });
  };
  const commit = (): void => view.commitDraft();
  move(down);
  return { move, drop: commit, click: commit, cancel: () => state.update({ draft: undefined }) };
}

function usingPixelTool(view: ISheetCanvas, down: PointerEvent): Drag {
  const tools = view.pixelTools;
  const pointAt = (event: PointerEvent): boolean => {
    tools.hasShift = event.shiftKey;
    view.repaint();
    return tools.pointAt(view.pixelAt(event, tools.corner?.page));
  };
  const use = (event: PointerEvent): void => {
    if (pointAt(event) || tools.corner) tools.use();
  };
  if (view.state.tool !== 'draw') return { click: use, drop: use };
  const cancel = (): void => {
    tools.corner = undefined;
    view.repaint();
  };
  cancel();
  pointAt(down);
  tools.use();
  return { move: pointAt, drop: use, click: cancel, cancel };
}
