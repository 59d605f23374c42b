import { OUT_OF_MEMORY, type FromWorker, type Job, type Services } from './jobs';
import { startThread, type Thread } from './startThread';

/** The worker refused a file. The message begins with the file's name. */
export class JobFailed extends Error {}

export class WorkerCrashed extends Error {}

interface Running {
  readonly services: Partial<Services>;
  readonly onProgress?: (share: number) => void;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** One thread, which does one job at a time. */
export class SheetWorker {
  hasEnded = false;
  private readonly thread: Thread;
  private running: Running | undefined;

  constructor(script: Uint8Array) {
    this.thread = startThread(script, {
      onMessage: (message) => this.receive(message),
      onCrash: () => this.end(new WorkerCrashed(OUT_OF_MEMORY)),
    });
  }

  /** The byte arrays in the job are handed over, and are empty afterwards. */
  run(job: Job, services: Partial<Services>, onProgress?: Running['onProgress']): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.running = { services, onProgress, resolve, reject };
      this.thread.post({ type: 'job', job });
    }).finally(() => (this.running = undefined));
  }

  /** A job that is running fails with the reason. */
  end(reason?: unknown): void {
    this.hasEnded = true;
    this.thread.end();
    this.running?.reject(reason);
  }

  private receive(message: FromWorker): void {
    if (message.type === 'done') this.running?.resolve(message.output);
    else if (message.type === 'failed') this.running?.reject(new JobFailed(message.message));
    else if (message.type === 'progress') this.running?.onProgress?.(message.share);
    else void this.answer(message.service, message.name);
  }

  private async answer(service: keyof Services, file: string): Promise<void> {
    try {
      this.thread.post({ type: 'answer', value: await this.running?.services[service]?.(file) });
    } catch (error) {
      const { name, message, code } = Object(error) as Record<string, unknown>;
      const failure = { name: String(name), message: String(message), code: String(code) };
      this.thread.post({ type: 'answer', failure });
    }
  }
}
