import { clamp, union, type Point, type Rectangle, type Size } from '../../../domain/geometry';
import type { Place } from '../../../sheet/document/corrections';

const PAGE_GAP = 16;
/** In CSS pixels: the room left round a fitted sheet, and how much of it always stays in sight. */
const MARGIN = 20;
const KEPT_IN_SIGHT = 48;
const LARGEST_FIT = 8;
/** In CSS pixels: a rectangle that is smaller than this is hard to make out. */
const LEAST_SHOWN = 16;
const ZOOM_STEPS = [
  ...[64, 32, 16, 12, 8, 6, 4, 3, 2, 1.5].map((times) => 1 / times),
  ...[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64],
];

export interface Pixel extends Point {
  readonly page: number;
}

export interface Look {
  readonly zoom: number;
  readonly pan: Point;
}

/** Which part of the sheet's pages is shown, and how large. Screen units are device pixels. */
export class Viewport {
  zoom = 1;
  private pan: Point = { x: 0, y: 0 };
  private pages: Rectangle[] = [];
  private bounds: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private isFitted = true;

  constructor(
    private readonly screen: Size,
    private readonly pixelRatio: () => number,
  ) {}

  /** Undefined while the sheet is fitted, and so follows the size of the tab. */
  getLook(): Look | undefined {
    return this.isFitted ? undefined : { zoom: this.zoom, pan: this.pan };
  }

  setLook({ zoom, pan }: Look): void {
    [this.zoom, this.pan, this.isFitted] = [zoom, pan, false];
  }

  layOut(sizes: readonly Size[]): void {
    const columns = Math.ceil(Math.sqrt(sizes.length));
    const across = Math.max(...sizes.map(({ width }) => width)) + PAGE_GAP;
    const down = Math.max(...sizes.map(({ height }) => height)) + PAGE_GAP;
    this.pages = sizes.map(({ width, height }, page) => ({
      x: (page % columns) * across,
      y: Math.floor(page / columns) * down,
      width,
      height,
    }));
    this.bounds = this.pages.reduce(union);
    this.resized();
  }

  resized(): void {
    if (this.isFitted) this.fit();
    else if (this.screen.width > 0) this.panBy(0, 0);
  }

  fit(): void {
    this.fill(this.bounds, LARGEST_FIT);
    this.isFitted = true;
  }

  zoomTo(places: readonly Place[]): void {
    if (places.length > 0) this.fill(places.map((each) => this.amongPages(each)).reduce(union), 16);
  }

  /** Keeps the point `about` where it is. */
  zoomBy(factor: number, about = { x: this.screen.width / 2, y: this.screen.height / 2 }): void {
    const before = this.zoom;
    const least = Math.min(this.fittingZoom(this.bounds) / 2, 1);
    this.zoom = clamp(before * factor, least, Math.max(...ZOOM_STEPS));
    const growth = this.zoom / before - 1;
    this.panBy((this.pan.x - about.x) * growth, (this.pan.y - about.y) * growth);
  }

  /** To the next zoom at which the art's pixels are whole. */
  zoomStep(direction: number, about?: Point): void {
    const next =
      direction > 0
        ? ZOOM_STEPS.find((step) => step > this.zoom * 1.05)
        : ZOOM_STEPS.findLast((step) => step < this.zoom / 1.05);
    if (next) this.zoomBy(next / this.zoom, about);
  }

  panBy(dx: number, dy: number): void {
    const along = (position: number, content: number, room: number): number => {
      const kept = Math.min(KEPT_IN_SIGHT * this.pixelRatio(), content * this.zoom, room);
      return clamp(position, kept - content * this.zoom, room - kept);
    };
    this.pan = {
      x: along(this.pan.x + dx, this.bounds.width, this.screen.width),
      y: along(this.pan.y + dy, this.bounds.height, this.screen.height),
    };
    this.isFitted = false;
  }

  /** Pans no more than is needed to show it. One that is larger than the screen need only touch it. */
  reveal(place: Place): void {
    if (this.isFitted) return;
    const { x, y, width, height } = this.toScreen(place);
    const margin = MARGIN * this.pixelRatio();
    const shift = (start: number, length: number, room: number): number => {
      const [toStart, toEnd] = [margin - start, room - margin - start - length];
      return clamp(0, Math.min(toStart, toEnd), Math.max(toStart, toEnd));
    };
    this.panBy(shift(x, width, this.screen.width), shift(y, height, this.screen.height));
  }

  /** Reveals them. If they are tiny, it also zooms in, though not so far as to lose their neighbours. */
  show(places: readonly Place[]): void {
    const [first] = places;
    if (!first) return;
    const wanted = (LEAST_SHOWN * this.pixelRatio()) / Math.max(first.width, first.height, 1);
    const all = places.map((each) => this.amongPages(each)).reduce(union);
    if (this.zoom >= wanted || this.fittingZoom(all) < wanted) return this.reveal(first);
    this.centre(all, Math.ceil(wanted));
    // Near an edge, more of the sheet is better than the middle of the screen.
    const filling = (position: number, content: number, room: number): number => {
      const spare = room - content * this.zoom;
      const margin = MARGIN * this.pixelRatio();
      return spare > 0 ? spare / 2 : clamp(position, spare - margin, margin);
    };
    this.pan = {
      x: filling(this.pan.x, this.bounds.width, this.screen.width),
      y: filling(this.pan.y, this.bounds.height, this.screen.height),
    };
  }

  toScreen(place: Place): Rectangle {
    const { x, y, width, height } = this.amongPages(place);
    const [left, top] = [Math.round(x * this.zoom), Math.round(y * this.zoom)];
    return {
      x: Math.round(this.pan.x) + left,
      y: Math.round(this.pan.y) + top,
      width: Math.round((x + width) * this.zoom) - left,
      height: Math.round((y + height) * this.zoom) - top,
    };
  }

  /** In the coordinates of `page`, or else of the nearest page. It is neither whole nor within it. */
  toImage(screen: Point, page?: number): Pixel {
    const x = (screen.x - Math.round(this.pan.x)) / this.zoom;
    const y = (screen.y - Math.round(this.pan.y)) / this.zoom;
    const misses = this.pages.map((box) =>
      Math.hypot(x - clamp(x, box.x, box.x + box.width), y - clamp(y, box.y, box.y + box.height)),
    );
    page ??= misses.indexOf(Math.min(...misses));
    const corner = this.pages[page] ?? this.bounds;
    return { x: x - corner.x, y: y - corner.y, page };
  }

  private amongPages({ x, y, width, height, page }: Place): Rectangle {
    const corner = this.pages[page] ?? this.bounds;
    return { x: corner.x + x, y: corner.y + y, width, height };
  }

  private fill(box: Rectangle, largest: number): void {
    const exact = this.fittingZoom(box);
    // Whole pixels are worth most of the margin.
    const whole = Math.floor(this.fittingZoom(box, MARGIN / 4));
    const most = largest * Math.ceil(this.pixelRatio());
    this.centre(box, whole >= 2 || (whole === 1 && exact < 1.2) ? Math.min(whole, most) : exact);
  }

  private centre(box: Rectangle, zoom: number): void {
    this.zoom = zoom;
    this.pan = {
      x: this.screen.width / 2 - (box.x + box.width / 2) * this.zoom,
      y: this.screen.height / 2 - (box.y + box.height / 2) * this.zoom,
    };
    this.isFitted = false;
  }

  private fittingZoom({ width, height }: Size, margin = MARGIN): number {
    const room = (length: number): number => Math.max(length - 2 * margin * this.pixelRatio(), 1);
    return Math.min(room(this.screen.width) / width, room(this.screen.height) / height);
  }
}
