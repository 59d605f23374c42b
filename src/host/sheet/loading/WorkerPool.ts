import { LIMITS } from '../../../sheet/limits';
import type { Folder } from './SheetFolder';
import type { Job, Jobs, Services } from './jobs';
import { WeightedQueue } from './WeightedQueue';
import { SheetWorker, WorkerCrashed } from './SheetWorker';

const MOST_READING = 2;
const MOST_DECODING = 2;
/** A worker waits this long for another job, so that a burst of them starts no more threads. */
const LINGER_MS = 1200;
/** A worker that has decoded more holds too much memory to be kept. */
const MOST_PIXELS_KEPT = 2048 * 2048;

export interface Order<Name extends keyof Jobs> {
  /** For the message if the worker crashes. */
  readonly fileName: string;
  /** Called when the job's turn has come, so that a waiting job holds no copy of its files. */
  readonly input: () => Promise<Jobs[Name]['input']>;
  /** How many the job decodes. */
  readonly pixels?: number;
  readonly folder?: Partial<Folder>;
  readonly signal?: AbortSignal;
  /** Takes the share of a long job that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Runs jobs in threads that exist only while there is work, or work is expected. */
export class WorkerPool {
  // Reading has its own queue, so that a slow file system does not keep other sheets from being cut.
  private readonly reading = new WeightedQueue();
  private readonly decoding = new WeightedQueue();
  private readonly idle = new Map<SheetWorker, ReturnType<typeof setTimeout>>();
  private readonly bloated = new WeakSet<SheetWorker>();
  private expecting = 0;
  private readonly unfinished = new Set<AbortController>();

  constructor(private readonly readBuiltFile: Services['readBuiltFile']) {}

  async run<Name extends keyof Jobs>(
    name: Name,
    order: Order<Name>,
  ): Promise<Jobs[Name]['output']> {
    const [queue, weight] =
      order.pixels === undefined
        ? [this.reading, 1 / MOST_READING]
        : [this.decoding, Math.max(1 / MOST_DECODING, order.pixels / LIMITS.pixels)];
    const control = new AbortController();
    const abort = (): void => control.abort(order.signal?.reason);
    order.signal?.throwIfAborted();
    order.signal?.addEventListener('abort', abort);
    this.unfinished.add(control);
    try {
      const output = await queue.run(weight, control.signal, async () => {
        const job = { name, input: await order.input() } as Job;
        return this.runNow(job, order, control.signal);
      });
      return output as Jobs[Name]['output'];
    } catch (cause) {
      if (!(cause instanceof WorkerCrashed)) throw cause;
      throw new Error(`${order.fileName}: ${cause.message}`, { cause });
    } finally {
      order.signal?.removeEventListener('abort', abort);
      this.unfinished.delete(control);
    }
  }

  /** Keeps one worker until this is disposed of, since a new one is slow at its first job. */
  expectWork(): { dispose(): void } {
    this.expecting++;
    return {
      dispose: () => {
        this.expecting--;
        for (const worker of [...this.idle.keys()]) this.linger(worker);
      },
    };
  }

  dispose(): void {
    for (const control of this.unfinished) control.abort();
    for (const worker of this.idle.keys()) this.wake(worker).end();
  }

  private async runNow(
    job: Job,
    { folder, onProgress, pixels = 0 }: Order<keyof Jobs>,
    signal: AbortSignal,
  ): Promise<unknown> {
    const waiting = [...this.idle.keys()].find(({ hasEnded }) => !hasEnded);
    const worker = waiting
      ? this.wake(waiting)
      : new SheetWorker(await this.readBuiltFile('sheetWorker.js'));
    if (pixels > MOST_PIXELS_KEPT) this.bloated.add(worker);
    const end = (): void => worker.end(signal.reason);
    signal.addEventListener('abort', end);
    try {
      if (signal.aborted) end();
      signal.throwIfAborted();
      return await worker.run(job, { ...folder, readBuiltFile: this.readBuiltFile }, onProgress);
    } finally {
      signal.removeEventListener('abort', end);
      if (!worker.hasEnded) this.linger(worker);
    }
  }

  private linger(worker: SheetWorker): void {
    const endUnlessKept = (): void => {
      const isKept = this.expecting > 0 && this.idle.size === 1 && !this.bloated.has(worker);
      if (!isKept) this.wake(worker).end();
    };
    clearTimeout(this.idle.get(worker));
    this.idle.set(worker, setTimeout(endUnlessKept, LINGER_MS));
  }

  private wake(worker: SheetWorker): SheetWorker {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker;
  }
}
