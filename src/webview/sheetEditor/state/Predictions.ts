import { keyOf, type Corrections } from '../../../sheet/document/corrections';

/**
 * The results of edits that were sent to the host and are not yet in a view. The page shows the
 * newest, so that the next edit builds on it and a late view does not take it back.
 */
export class Predictions {
  private confirmed: Corrections | undefined;
  private waiting: Corrections[] = [];

  get isAhead(): boolean {
    return this.waiting.length > 0;
  }

  add(corrections: Corrections): void {
    this.waiting.push(corrections);
  }

  clear(): void {
    this.waiting = [];
  }

  /** Takes the host's corrections, and returns those to show. Anything unforeseen wins. */
  settle(actual: Corrections): Corrections {
    if (this.confirmed && this.waiting.length > 0) {
      const outline = outlineOf(actual);
      const reached = this.waiting.findIndex((each) => outlineOf(each) === outline);
      if (reached >= 0) this.waiting.splice(0, reached + 1);
      else if (outlineOf(this.confirmed) !== outline) this.clear();
    }
    this.confirmed = actual;
    return this.waiting.at(-1) ?? actual;
  }
}

/** What the user decided about frames and animations, without what the host notes beside it. */
function outlineOf({ edits, animations }: Corrections): string {
  return JSON.stringify([
    edits.map(({ frame, isRemoved }) => frame && [keyOf(frame), frame.origin, isRemoved]),
    animations.map(({ name, steps, duration }) => [
      name,
      steps?.map((step) => [keyOf(step), step.duration]),
      duration,
    ]),
  ]);
}
