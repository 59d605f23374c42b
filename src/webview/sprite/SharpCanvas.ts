import { element } from '../page/dom';

/** A canvas with exactly one pixel for each pixel of the screen, at any zoom. */
export class SharpCanvas {
  readonly element = element('canvas', { width: 0, height: 0 });
  readonly context = this.element.getContext('2d') as CanvasRenderingContext2D;

  constructor(resized: () => void) {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const [width, height] = [entry.contentRect.width, entry.contentRect.height];
      // Safari cannot count device pixels, and an emulated screen miscounts them.
      const [exact] = (entry.devicePixelContentBoxSize as ResizeObserverSize[] | undefined) ?? [];
      const measure = (css: number, device = -2): number =>
        Math.abs(device - css * devicePixelRatio) <= 1
          ? device
          : Math.round(css * devicePixelRatio);
      this.element.width = measure(width, exact?.inlineSize);
      this.element.height = measure(height, exact?.blockSize);
      resized();
    });
    try {
      observer.observe(this.element, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(this.element);
    }
  }

  clear(): void {
    this.context.resetTransform();
    this.context.clearRect(0, 0, this.element.width, this.element.height);
  }
}
