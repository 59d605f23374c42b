import type { IValues } from './Store';

/** Time enough for a page to paint the answer to a key, also in the middle of an animation. */
const DELAY = 40;

/** Can hold writes back for a moment, since VS Code takes them on the thread that paints the page. */
export class PostponedWrites implements IValues {
  private readonly waiting = new Map<string, unknown>();
  private delay: Promise<void> | undefined;
  private endDelay: (() => void) | undefined;

  constructor(private readonly values: IValues) {}

  /** What is written in the next moment can be read at once, and is stored when that has passed. */
  postpone(): void {
    this.delay ??= new Promise((resolve) => {
      const timer = setTimeout(() => this.resume(), DELAY);
      this.endDelay = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  resume(): void {
    this.endDelay?.();
    this.delay = undefined;
  }

  keys(): readonly string[] {
    const keys = new Set([...this.values.keys(), ...this.waiting.keys()]);
    return [...keys].filter((key) => this.get(key) !== undefined);
  }

  get(key: string): unknown {
    return this.waiting.has(key) ? this.waiting.get(key) : this.values.get(key);
  }

  async update(key: string, value: unknown): Promise<void> {
    this.waiting.set(key, value);
    if (this.delay) await this.delay;
    await this.write(key);
  }

  /** Sidecade is being shut down, so nothing may wait. */
  dispose(): void {
    for (const key of this.waiting.keys()) this.write(key).then(undefined, () => undefined);
  }

  private write(key: string): PromiseLike<void> {
    const value = this.get(key);
    this.waiting.delete(key);
    return this.values.update(key, value);
  }
}
