import { buffersIn, type FromWorker, type ToWorker } from './jobs';
import { nodeThreads } from './nodeThreads';

export interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

export interface ThreadListener {
  onMessage(message: FromWorker): void;
  onCrash(): void;
}

/** Runs a script in a thread of the web worker host or of the Node host. */
export function startThread(script: Uint8Array, listener: ThreadListener): Thread {
  const source = new TextDecoder().decode(script);
  return typeof Worker === 'function' ? inBrowser(source, listener) : inNode(source, listener);
}

function inBrowser(source: string, listener: ThreadListener): Thread {
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => listener.onMessage(data);
  worker.onerror = () => listener.onCrash();
  return {
    post: (message) => worker.postMessage(message, buffersIn(message)),
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

function inNode(source: string, listener: ThreadListener): Thread {
  const worker = new (nodeThreads().Worker)(source, { eval: true });
  worker.on('message', (message) => listener.onMessage(message as FromWorker));
  worker.on('error', () => listener.onCrash());
  return {
    post: (message) => worker.postMessage(message, buffersIn(message)),
    end: () => void worker.terminate(),
  };
}
