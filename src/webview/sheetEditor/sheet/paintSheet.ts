import { sharedArea, type Rectangle } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { Place } from '../../../sheet/document/corrections';
import type { SharpCanvas } from '../../sprite/SharpCanvas';
import { themeValue } from '../colours';
import { Pen } from './Pen';
import { placeLabels } from './placeLabels';
import { originInImage } from './reshaping';
import type { ISheetCanvas } from './ISheetCanvas';

/** With more frames than these in sight, numbers and then outlines would only be noise. */
const MOST_NUMBERED = 600;
const MOST_OUTLINED = 3000;
const SMALLEST_WITH_HANDLES = 18;
const LABEL_HEIGHT = 12;
const DIGIT_WIDTH = 6;

interface Seen {
  readonly index: number;
  readonly frame: Frame;
  readonly box: Rectangle;
}

export function paintSheet(canvas: SharpCanvas, view: ISheetCanvas): void {
  const { state, viewport } = view;
  const { sheet, only } = state;
  const pen = new Pen(canvas.context);
  const screen = { x: 0, y: 0, width: canvas.element.width, height: canvas.element.height };
  const inSight = (places: readonly Place[]): Rectangle[] =>
    places.map((each) => viewport.toScreen(each)).filter((box) => sharedArea(box, screen) > 0);
  const seen: Seen[] = [];
  sheet.frames.forEach((each, index) => {
    const frame = index === only?.index ? only.frame : each;
    const box = viewport.toScreen(frame);
    if (sharedArea(box, screen) > 0) seen.push({ index, frame, box });
  });
  const boxesOf = (indexes: Iterable<number>): Rectangle[] => {
    const wanted = new Set(indexes);
    return seen.filter(({ index }) => wanted.has(index)).map(({ box }) => box);
  };
  const [accent, ink] = [themeValue('focusBorder'), themeValue('foreground')];
  const isCrowded = seen.length > MOST_OUTLINED;
  const selected = boxesOf(state.selected);

  canvas.clear();
  const pages = sheet.found.images.map(({ width, height }, page) =>
    viewport.toScreen({ x: 0, y: 0, width, height, page }),
  );
  for (const page of pages) pen.fill([page], pen.checkers(page));
  // These go under the art, so that they cannot hide even a speck that is in no frame.
  if (!isCrowded) pen.fill(selected, accent, 0.25);
  const { code } = view.context;
  if (!isCrowded && code.uses.length > 0) {
    const used = seen
      .filter(({ frame }) => code.usesOfFrame(frame).length > 0)
      .map(({ box }) => box);
    const bars = used.map((box) => ({ ...box, y: box.y + box.height, height: 3 * pen.unit }));
    pen.fill(used, themeValue('charts-purple'), 0.25);
    pen.fill(bars, themeValue('charts-purple'));
  }
  if (seen.length <= MOST_NUMBERED) paintNumbers(pen, view, seen, screen);
  canvas.context.imageSmoothingEnabled = viewport.zoom < 1;
  pages.forEach(({ x, y, width, height }, page) => {
    const picture = view.context.pictures[page];
    if (picture) canvas.context.drawImage(picture, x, y, width, height);
  });

  const removed = inSight(sheet.removed);
  pen.fill(removed, themeValue('editor-background'), 0.7);
  if (isCrowded) pen.fill(selected, accent, 0.5);
  else {
    pen.outline(
      seen.map(({ box }) => box),
      '#80808099',
    );
    pen.outline(removed, themeValue('errorForeground'), 1, 3);
    pen.outline(boxesOf(state.animation.frames), themeValue('charts-green'));
    pen.outline(selected, accent, 2);
  }
  if (state.area && !view.marquee) pen.outline(inSight([state.area]), accent, 1, 4);
  if (!state.selected.includes(view.hovered)) pen.outline(boxesOf([view.hovered]), ink);
  const chosenRemoved = sheet.removed[state.selectedRemoved ?? -1];
  if (chosenRemoved) pen.outline(inSight([chosenRemoved]), accent, 2, 4);
  if (view.root.matches(':focus') && document.body.dataset.input === 'keys') {
    pen.outline(
      boxesOf([state.cursor]).map((box) => pen.grown(box, 3)),
      ink,
      1,
      2,
    );
  }

  const { preview } = view.context.view;
  const fromCode = [...(preview?.rectangles ?? []), ...(code.pointing?.rectangles ?? [])];
  pen.outline(inSight(fromCode), themeValue('charts-purple'), 2);
  const flags = [...sheet.flags, ...(preview?.flags ?? [])];
  const meant = flags.flatMap(({ rectangle, meant }) =>
    rectangle && meant ? { ...meant, page: rectangle.page } : [],
  );
  pen.outline(inSight(meant), themeValue('charts-green'), 2, 2);
  const flagged = inSight(flags.flatMap(({ rectangle }) => rectangle ?? []));
  pen.outline(flagged, themeValue('editorWarning-foreground'), 2, 5);
  paintTools(pen, view, accent);
}

/** Several selected frames show the order in which they will play. */
function paintNumbers(
  pen: Pen,
  view: ISheetCanvas,
  seen: readonly Seen[],
  screen: Rectangle,
): void {
  const { context, unit } = pen;
  const { selected } = view.state;
  const order = new Map(selected.map((index, at) => [index, at + 1]));
  const labels = seen
    .toSorted((a, b) => Number(order.has(b.index)) - Number(order.has(a.index)))
    .map(({ index, frame, box }) => {
      const place = order.get(index);
      const text = place && selected.length > 1 ? `#${place}` : String(index);
      const art = view.viewport.toScreen({ ...(frame.ink ?? frame), page: frame.page });
      return { text, box, art, isSelected: !!place, width: (text.length * DIGIT_WIDTH + 6) * unit };
    });
  const removed = view.state.sheet.removed.map((frame) => view.viewport.toScreen(frame));
  const places = placeLabels(labels, LABEL_HEIGHT * unit, screen, removed);
  context.font = `${10 * unit}px ${themeValue('font-family')}`;
  context.textAlign = 'center';
  labels.forEach(({ text, isSelected }, at) => {
    const place = places[at];
    if (!place) return;
    context.fillStyle = themeValue(isSelected ? 'textLink-foreground' : 'descriptionForeground');
    context.fillText(text, place.x + place.width / 2 + unit, place.y + 9 * unit);
  });
}

function paintTools(pen: Pen, view: ISheetCanvas, accent: string): void {
  const { viewport, pixelTools, state } = view;
  const target = pixelTools.target();
  const dragged = view.marquee ?? (pixelTools.corner && target);
  const frame = state.only?.frame;
  if (dragged) {
    pen.fill([viewport.toScreen(dragged)], accent, 0.15);
    pen.outline([viewport.toScreen(dragged)], accent);
  } else if (target) {
    const box = viewport.toScreen(target);
    pen.outline([box], '#000', 2);
    pen.outline([box], '#fff');
  } else if (frame && !pixelTools.isActive && !view.context.code.isPicking) {
    const { x, y, width, height } = pen.grown(viewport.toScreen(frame), 2);
    // They would hide a frame that is this small.
    if (Math.max(width, height) < SMALLEST_WITH_HANDLES * pen.unit) return;
    const handles = [x, x + width].flatMap((left) =>
      [y, y + height].map((top) => pen.grown({ x: left, y: top, width: 0, height: 0 }, 2)),
    );
    pen.fill(handles, '#fff');
    pen.outline(handles, accent);
    pen.target(viewport.toScreen({ ...frame, ...originInImage(frame) }), 3);
  }
}
