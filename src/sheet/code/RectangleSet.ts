import { sameRectangle, type Rectangle } from '../../domain/geometry';

/** A hash table of rectangles. A `Set` would need a string for each, which costs far more. */
export class RectangleSet {
  /** Indexes into `rectangles`, or -1. At least half are free. */
  private readonly slots: Int32Array;

  constructor(private readonly rectangles: readonly Rectangle[]) {
    this.slots = new Int32Array(2 * rectangles.length + 1).fill(-1);
    rectangles.forEach((rectangle, index) => (this.slots[this.slotOf(rectangle)] = index));
  }

  has(rectangle: Rectangle): boolean {
    return this.slots[this.slotOf(rectangle)] !== -1;
  }

  /** The slot that holds it, or else the free one where it belongs. */
  private slotOf(rectangle: Rectangle): number {
    const { slots, rectangles } = this;
    const { x, y, width, height } = rectangle;
    let slot = mix(mix(mix(mix(0, x), y), width), height) % slots.length;
    while (slots[slot] !== -1 && !sameRectangle(rectangles[slots[slot]!]!, rectangle)) {
      slot = (slot + 1) % slots.length;
    }
    return slot;
  }
}

function mix(hash: number, value: number): number {
  const bits = Math.imul(hash ^ value, 0x9e3779b1);
  return (bits ^ (bits >>> 15)) & 0x3fffffff;
}
