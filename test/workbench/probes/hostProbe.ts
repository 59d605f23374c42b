/* eslint-disable @typescript-eslint/no-require-imports -- these functions run in the extension host */
import type { Workbench } from '../support/Workbench';

/** Counts Sidecade's timers, watchers, listeners and panels from now on, and changes nothing. */
export function installHostProbe(workbench: Workbench): Promise<void> {
  return workbench.inHost(({ extensions }) => {
    if (globalThis.hostProbe) return;
    const { extensionPath } = extensions.getExtension('sidecade.sidecade');
    // Each extension has its own copy of the API, which VS Code picks by the requiring file.
    const api = require('node:module').createRequire(`${extensionPath}/dist/extension.js`)(
      'vscode',
    );
    const held = { timers: new Set(), watchers: new Set(), listeners: new Set() };
    const probe = (globalThis.hostProbe = { held, wakeUps: 0, panels: [] });

    for (const kind of ['Timeout', 'Interval']) {
      const [start, stop] = [globalThis[`set${kind}`], globalThis[`clear${kind}`]];
      globalThis[`set${kind}`] = Object.assign((callback, ...rest) => {
        const caller = new Error().stack.split('\n')[2] ?? '';
        if (!caller.includes(extensionPath)) return start(callback, ...rest);
        const fire = (...args) => {
          probe.wakeUps++;
          if (kind === 'Timeout') held.timers.delete(timer);
          callback(...args);
        };
        const timer = start(fire, ...rest);
        held.timers.add(timer);
        return timer;
      }, start);
      globalThis[`clear${kind}`] = (timer) => {
        held.timers.delete(timer);
        stop(timer);
      };
    }

    const onResult = (owner, method: string, note: (made) => void) => {
      const original = owner[method];
      const value = (...args) => {
        const made = original.apply(owner, args);
        note(made);
        return made;
      };
      Object.defineProperty(owner, method, { value });
    };
    const untilDisposed = (set: Set<unknown>) => (made) => {
      const token = {};
      set.add(token);
      const dispose = made.dispose.bind(made);
      made.dispose = () => {
        set.delete(token);
        return dispose();
      };
    };
    const countListeners = (owner, events = Object.keys(owner)) => {
      for (const event of events.filter((name) => /^on(Did|Will)/.test(name))) {
        if (Object.getOwnPropertyDescriptor(owner, event)?.get) continue;
        onResult(owner, event, untilDisposed(held.listeners));
      }
    };
    countListeners(api.window);
    countListeners(api.workspace);
    onResult(api.workspace, 'createFileSystemWatcher', (watcher) => {
      untilDisposed(held.watchers)(watcher);
      countListeners(watcher, ['onDidChange', 'onDidCreate', 'onDidDelete']);
    });
    onResult(api.window, 'createWebviewPanel', (panel) => {
      probe.panels.push(new WeakRef(panel));
      countListeners(panel, ['onDidDispose', 'onDidChangeViewState']);
      countListeners(panel.webview, ['onDidReceiveMessage']);
    });
  });
}

/** How many of Sidecade's timers have fired in the host. */
export function hostWakeUps(workbench: Workbench): Promise<number> {
  return workbench.inHost(() => globalThis.hostProbe.wakeUps);
}

/** What Sidecade holds in the host, and the whole host's heap in bytes, after collecting garbage. */
export function heldByHost(workbench: Workbench) {
  return workbench.inHost(() => {
    require('node:v8').setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    const { held, panels } = globalThis.hostProbe;
    return {
      timers: held.timers.size as number,
      watchers: held.watchers.size as number,
      listeners: held.listeners.size as number,
      panels: panels.filter((panel) => panel.deref()).length as number,
      heap: process.memoryUsage().heapUsed,
    };
  });
}
