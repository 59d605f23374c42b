import { clamp, union, type Point, type Rectangle, type Size } from '../../../domain/geometry';

const PAGE_GAP = 16;
const MARGIN = 8;
const MOST_ZOOM = 64;

export type OnPage<T> = T & { readonly page: number };

/** Which part of the sheet's pages the map shows, and how large. Screen units are device pixels. */
export class Viewport {
  zoom = 1;
  private pan: Point = { x: 0, y: 0 };
  private pages: Rectangle[] = [];
  private bounds: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  private isFitted = true;

  constructor(private readonly screen: Size) {}

  getBounds(): Size {
    return this.bounds;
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
    else this.panBy(0, 0);
  }

  fit(): void {
    const exact = this.fittingZoom();
    this.zoom = exact >= 2 ? Math.min(Math.floor(exact), 8 * Math.ceil(devicePixelRatio)) : exact;
    this.panBy(0, 0);
    this.isFitted = true;
  }

  /** One step in or out, keeping the point `about` where it is. */
  zoomBy(
    steps: 1 | -1,
    about: Point = { x: this.screen.width / 2, y: this.screen.height / 2 },
  ): void {
    const before = this.zoom;
    const wanted = before * 1.4 ** steps;
    const whole = wanted > 1 ? (steps > 0 ? Math.ceil(wanted) : Math.floor(wanted)) : wanted;
    this.zoom = clamp(whole, Math.min(this.fittingZoom(), 1), MOST_ZOOM);
    const growth = this.zoom / before - 1;
    this.panBy((this.pan.x - about.x) * growth, (this.pan.y - about.y) * growth);
    this.isFitted = false;
  }

  /** A sheet smaller than the map stays in its middle. */
  panBy(dx: number, dy: number): void {
    const along = (position: number, content: number, room: number): number => {
      const spare = room - content * this.zoom;
      return Math.round(spare >= 0 ? spare / 2 : clamp(position, spare - MARGIN, MARGIN));
    };
    this.pan = {
      x: along(this.pan.x + dx, this.bounds.width, this.screen.width),
      y: along(this.pan.y + dy, this.bounds.height, this.screen.height),
    };
  }

  reveal(rectangle: OnPage<Rectangle>): void {
    const { x, y, width, height } = this.toScreen(rectangle);
    const shift = (start: number, length: number, room: number): number =>
      Math.max(MARGIN - start, 0) || Math.min(room - MARGIN - start - length, 0);
    this.panBy(shift(x, width, this.screen.width), shift(y, height, this.screen.height));
  }

  toScreen({ x, y, width, height, page }: OnPage<Rectangle>): Rectangle {
    const corner = this.pages[page] ?? { x: 0, y: 0 };
    return {
      x: Math.round(this.pan.x + (corner.x + x) * this.zoom),
      y: Math.round(this.pan.y + (corner.y + y) * this.zoom),
      width: Math.round(width * this.zoom),
      height: Math.round(height * this.zoom),
    };
  }

  /** The nearest pixel of `page`, or else of the nearest page. */
  toPixel(screen: Point, page?: number): OnPage<Point> & { isInside: boolean } {
    const x = Math.floor((screen.x - this.pan.x) / this.zoom);
    const y = Math.floor((screen.y - this.pan.y) / this.zoom);
    const nearest = this.pages.map((box, index) => {
      const pixel = {
        x: clamp(x - box.x, 0, box.width - 1),
        y: clamp(y - box.y, 0, box.height - 1),
      };
      return { ...pixel, page: index, miss: Math.hypot(x - box.x - pixel.x, y - box.y - pixel.y) };
    });
    const { miss, ...pixel } =
      nearest[page ?? -1] ?? nearest.reduce((a, b) => (b.miss < a.miss ? b : a));
    return { ...pixel, isInside: miss === 0 };
  }

  private fittingZoom(): number {
    const { screen, bounds } = this;
    const room = (length: number): number => Math.max(length - 2 * MARGIN, 1);
    return Math.min(room(screen.width) / bounds.width, room(screen.height) / bounds.height);
  }
}
