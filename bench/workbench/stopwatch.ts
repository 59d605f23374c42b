interface Stopwatch {
  /** Resolves to the time of day at which the page's real content was first painted. */
  firstPaint: Promise<number>;
  /** Milliseconds from the next key to the host's answer painted. */
  timeNextKey(): void;
  keyTime: Promise<number>;
  /** The time of day at which a canvas next has this much red at its centre, painted. */
  timeColour(red: number): void;
  colourPainted: Promise<number>;
}

declare global {
  interface Window {
    stopwatch: Stopwatch;
  }
}

/** Runs in every frame before the page probe, so that the probe does not count its frames. */
export function installStopwatch(): void {
  if (window.frameElement?.id !== 'pending-frame') return;
  const { requestAnimationFrame, setTimeout } = window;
  const nextFrame = () => new Promise((resume) => requestAnimationFrame(resume));
  /** The last moment before a frame is painted, after the page's own observers have drawn. */
  const afterLayout = () =>
    new Promise<void>((resume) => {
      const observer = new ResizeObserver(() => resume(observer.disconnect()));
      observer.observe(document.documentElement);
    });
  /** A message posted from an animation frame arrives once that frame's painting is done. */
  const endOfFrame = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(0);
    });

  // VS Code keeps a page's frame hidden until it has loaded.
  const { frameElement } = window;
  const showsContent = () =>
    frameElement.checkVisibility({ visibilityProperty: true }) &&
    document.querySelector('main')?.checkVisibility() &&
    (document.body.dataset.game !== 'sprite' || window.probe.frameChanges > 0);

  window.stopwatch = {
    firstPaint: (async () => {
      await new Promise<void>((resume) => (window.onScriptStart = resume));
      do await nextFrame().then(afterLayout);
      while (!showsContent());
      await endOfFrame();
      return Date.now();
    })(),
    keyTime: undefined,
    timeNextKey() {
      this.keyTime = new Promise((resolve) => {
        let pressed: number;
        const notePress = (event: Event) => (pressed = event.timeStamp);
        const noteAnswer = async ({ data }: MessageEvent) => {
          if (data.type !== 'view' || pressed === undefined) return;
          removeEventListener('message', noteAnswer);
          await nextFrame();
          await endOfFrame();
          resolve(performance.now() - pressed);
        };
        addEventListener('keydown', notePress, { capture: true, once: true });
        addEventListener('message', noteAnswer);
      });
    },
    colourPainted: undefined,
    timeColour(red) {
      const { prototype } = CanvasRenderingContext2D;
      const { drawImage } = prototype;
      this.colourPainted = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('The saved sheet never showed.')), 20_000);
        prototype.drawImage = function (...args) {
          drawImage.apply(this, args);
          const { width, height } = this.canvas;
          if (this.getImageData(width / 2, height / 2, 1, 1).data[0] !== red) return;
          prototype.drawImage = drawImage;
          resolve(nextFrame().then(endOfFrame).then(Date.now));
        };
      });
    },
  };
}
