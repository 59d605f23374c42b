interface Port {
  on(event: 'message' | 'error', listener: (value: unknown) => void): void;
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
}

interface NodeThreads {
  readonly Worker: new (
    source: string,
    options: { eval: true },
  ) => Port & { terminate(): Promise<number> };
  readonly parentPort: Port;
}

declare const require: (name: 'worker_threads') => NodeThreads;

/** The one part of Node that the host uses. An import would stop it loading in a browser. */
export function nodeThreads(): NodeThreads {
  return require('worker_threads');
}
