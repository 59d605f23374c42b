interface Stopwatch {
  /** Resolves to the time of day at which the page's real content was first painted. */
  firstPaint: Promise<number>;
  /** Milliseconds from the next key to the host's answer, and to that answer painted. */
  timeNextKey(): void;
  keyTimes: Promise<{ answered: number; painted: number }>;
}

declare global {
  interface Window {
    stopwatch: Stopwatch;
  }
}

/** Runs in every frame before the page probe, so that the probe does not count its frames. */
export function installStopwatch(): void {
  if (window.frameElement?.id !== 'pending-frame') return;
  const { requestAnimationFrame } = window;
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
    keyTimes: undefined,
    timeNextKey() {
      this.keyTimes = new Promise((resolve) => {
        let pressed: number;
        const notePress = (event: Event) => (pressed = event.timeStamp);
        const noteAnswer = async ({ data }: MessageEvent) => {
          if (data.type !== 'view' || pressed === undefined) return;
          removeEventListener('message', noteAnswer);
          const answered = performance.now() - pressed;
          await nextFrame();
          await endOfFrame();
          resolve({ answered, painted: performance.now() - pressed });
        };
        addEventListener('keydown', notePress, { capture: true, once: true });
        addEventListener('message', noteAnswer);
      });
    },
  };
}
