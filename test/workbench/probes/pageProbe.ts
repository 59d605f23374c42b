import type { Frame } from 'playwright-core';

interface PageCounts {
  /** To and from the host. */
  messages: number;
  /** Timers and animation frames that have fired. */
  wakeUps: number;
  /** Times that the stage drew another frame than the one before. */
  frameChanges: number;
}

interface PageProbe extends PageCounts {
  post(message: unknown): void;
  /** The type of each message from the host. */
  received: string[];
  timers: Set<string>;
  pictures: ImageBitmap[];
  listeners: number;
}

declare global {
  interface Window {
    probe: PageProbe;
    /** Called when the page's own script begins. */
    onScriptStart?(): void;
  }
}

/** Runs in every frame before its own scripts. It counts what a webview does, and changes nothing. */
export function installPageProbe(): void {
  if (window.probe || window.frameElement?.id !== 'pending-frame') return;
  const probe = (window.probe = {
    ...{ messages: 0, wakeUps: 0, frameChanges: 0, listeners: 0 },
    ...{ timers: new Set(), pictures: [], received: [], post: undefined },
  } as PageProbe);

  const after = (owner, method: string, note: (self, ...args) => void) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const result = original.apply(this, args);
      note(this, ...args);
      return result;
    };
  };

  for (const [start, stop, kind] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
  ]) {
    const original = window[start];
    window[start] = (callback, ...rest) => {
      const fire = (...args) => {
        probe.wakeUps++;
        if (start !== 'setInterval') probe.timers.delete(kind + id);
        callback(...args);
      };
      const id = original(fire, ...rest);
      probe.timers.add(kind + id);
      return id;
    };
    after(window, stop, (_, id) => probe.timers.delete(kind + id));
  }

  let lastFrame = '';
  after(CanvasRenderingContext2D.prototype, 'drawImage', ({ canvas }, _, x, y) => {
    if (!canvas.closest('.stage') || lastFrame === `${x},${y}`) return;
    lastFrame = `${x},${y}`;
    probe.frameChanges++;
  });

  const decode = window.createImageBitmap;
  window.createImageBitmap = async (...args) => {
    const picture = await decode.apply(window, args);
    probe.pictures.push(picture);
    return picture;
  };

  // VS Code assigns this function later, and lets a page call it only once.
  let acquire;
  Object.defineProperty(window, 'acquireVsCodeApi', {
    set: (value) => (acquire = value),
    get: () => () => {
      const api = acquire();
      window.addEventListener('message', ({ data }) => {
        probe.messages++;
        probe.received.push(data.type);
      });
      for (const target of [window, document]) {
        after(target, 'addEventListener', () => probe.listeners++);
        after(target, 'removeEventListener', () => probe.listeners--);
      }
      window.onScriptStart?.();
      probe.post = (message) => {
        probe.messages++;
        api.postMessage(message);
      };
      return { ...api, postMessage: probe.post };
    },
  });
}

/** What a page does in the next `duration` milliseconds. */
export async function watchPage(page: Frame, duration: number): Promise<PageCounts> {
  const read = () =>
    page.evaluate(() => {
      const { messages, wakeUps, frameChanges } = window.probe;
      return { messages, wakeUps, frameChanges };
    });
  const before = await read();
  await new Promise((resume) => setTimeout(resume, duration));
  const now = await read();
  return {
    messages: now.messages - before.messages,
    wakeUps: now.wakeUps - before.wakeUps,
    frameChanges: now.frameChanges - before.frameChanges,
  };
}

/** What a page has under way or holds on to. */
export function heldByPage(page: Frame) {
  return page.evaluate(() => {
    const { timers, pictures, listeners } = window.probe;
    const animations = document.getAnimations().filter(({ playState }) => playState === 'running');
    return {
      timers: timers.size + animations.length,
      // A closed picture has no size.
      pictures: pictures.filter(({ width }) => width > 0).length,
      listeners,
      elements: document.querySelectorAll(':not(#announcer *)').length,
    };
  });
}
