interface Waiting {
  readonly weight: number;
  readonly start: () => void;
}

/** Starts tasks in order, while their weights together are at most 1. */
export class WeightedQueue {
  private readonly waiting = new Set<Waiting>();
  private readonly running = new Set<Waiting>();

  /** An aborted task leaves the queue at once. One that has begun must heed the signal itself. */
  async run<Result>(
    weight: number,
    signal: AbortSignal,
    task: () => Promise<Result>,
  ): Promise<Result> {
    signal.throwIfAborted();
    let start = (): void => undefined;
    const turn = new Promise<void>((resolve) => (start = resolve));
    const entry = { weight: Math.min(weight, 1), start };
    signal.addEventListener('abort', start);
    this.waiting.add(entry);
    this.startNext();
    try {
      await turn;
      signal.throwIfAborted();
      return await task();
    } finally {
      signal.removeEventListener('abort', start);
      this.waiting.delete(entry);
      this.running.delete(entry);
      this.startNext();
    }
  }

  private startNext(): void {
    for (const entry of this.waiting) {
      const load = [...this.running].reduce((total, { weight }) => total + weight, entry.weight);
      if (load > 1) return;
      this.waiting.delete(entry);
      this.running.add(entry);
      entry.start();
    }
  }
}
