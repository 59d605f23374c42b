import type { Point, Rectangle } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { Entry } from './outline';

export type Details = Partial<Pick<Frame, 'page' | 'origin' | 'duration' | 'rotation'>>;

/** The entries of a list by key, whatever their case and underscores. */
export class Fields {
  private readonly byKey = new Map<string, Entry>();

  constructor(entries: readonly Entry[] = []) {
    entries.forEach((entry, index) => {
      if (!entry.key) return;
      // libGDX writes a pair without brackets: `size: 14, 16`.
      const next = entries[index + 1];
      const isPair = entry.number !== undefined && next?.number !== undefined && !next.key;
      this.byKey.set(plainKey(entry), isPair ? { ...entry, entries: [entry, next] } : entry);
    });
  }

  get(...keys: string[]): Entry | undefined {
    return keys.map((key) => this.byKey.get(key)).find((entry) => entry);
  }

  number(...keys: string[]): number | undefined {
    return keys.map((key) => this.byKey.get(key)?.number).find((number) => number !== undefined);
  }

  /** `x`, `y`, `w` and `h`, or any of their usual spellings. */
  rectangle(): Rectangle | undefined {
    const corner = pairOf(this.get('position', 'pos', 'xy', 'location', 'origin'));
    const size = pairOf(this.get('size'));
    const x = this.number('x', 'left', 'sx', 'srcx', 'sourcex', 'x1') ?? (size && corner?.x);
    const y = this.number('y', 'top', 'sy', 'srcy', 'sourcey', 'y1') ?? (size && corner?.y);
    if (x === undefined || y === undefined) return undefined;
    const [right, bottom] = [this.number('right', 'x2'), this.number('bottom', 'y2')];
    const width =
      this.number('w', 'width', 'sw', 'srcw', 'sourcewidth') ?? size?.x ?? (right ?? NaN) - x;
    const height =
      this.number('h', 'height', 'sh', 'srch', 'sourceheight') ?? size?.y ?? (bottom ?? NaN) - y;
    return Number.isNaN(width + height) ? undefined : { x, y, width, height };
  }

  /** A frame's fields other than its rectangle. */
  details(): Details {
    const [x, y] = [this.number('ox'), this.number('oy')];
    // Beside a size and no x, as in CGRect(origin:size:), the origin is the corner.
    const isCorner = this.get('size') && !this.get('x');
    const origin =
      x !== undefined && y !== undefined ? { x, y } : !isCorner && pairOf(this.get('origin'));
    const duration = this.number('duration') ?? roundOff((this.number('seconds') ?? 0) * 1000);
    const rotation = ([90, 180, 270] as const).find(
      (degrees) => degrees === this.number('rotation'),
    );
    const page = this.number('page');
    return {
      ...(page !== undefined && { page }),
      ...(origin && { origin }),
      ...(duration > 0 && { duration }),
      ...(rotation && { rotation }),
    };
  }
}

export function plainKey({ key }: Entry): string {
  return key.toLowerCase().replaceAll('_', '');
}

/** Two numbers in brackets: `(7, 16)`, `new Vector2(7, 16)`, `{ y: 16, x: 7 }`. */
export function pairOf(entry: Entry | undefined): Point | undefined {
  if (entry?.entries?.length !== 2) return undefined;
  const [first, second] = entry.entries as [Entry, Entry];
  if (first.number === undefined || second.number === undefined) return undefined;
  return /^(?:y|h|height)$/.test(plainKey(first))
    ? { x: second.number, y: first.number }
    : { x: first.number, y: second.number };
}

/** Rounds off the floating-point error from a change of units. */
export function roundOff(number: number): number {
  return Number(number.toFixed(6));
}
