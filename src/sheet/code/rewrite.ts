import type { Rectangle } from '../../domain/geometry';
import type { CodePlace, Slot, Span } from './Reading';

export interface TextEdit extends Span {
  readonly text: string;
}

const SLOTS_OF = {
  x: ['x'],
  y: ['y'],
  width: ['width', 'right'],
  height: ['height', 'bottom'],
} as const;

/**
 * The edits that make a place say another rectangle, in the order of the text. A number that stays
 * keeps its constant or its sum. Undefined if one that must change is not written in the place.
 */
export function rewrite({ frames, slots }: CodePlace, to: Rectangle): TextEdit[] | undefined {
  const [from] = frames;
  if (!from || slots.length === 0) return undefined;
  const canChange = (field: keyof Rectangle): boolean =>
    from[field] === to[field] ||
    slots.some((slot) => SLOTS_OF[field].some((each) => each === slot.field));
  if (!(['x', 'y', 'width', 'height'] as const).every(canChange)) return undefined;
  return slots
    .filter((slot) => valueIn(slot, from) !== valueIn(slot, to))
    .map((slot) => ({
      start: slot.start,
      end: slot.end,
      text: `${valueIn(slot, to)}${slot.unit ?? ''}`,
    }))
    .sort((a, b) => a.start - b.start);
}

export function valueIn({ field, isNegated }: Slot, box: Rectangle): number {
  const value =
    field === 'right' ? box.x + box.width : field === 'bottom' ? box.y + box.height : box[field];
  return isNegated ? 0 - value : value;
}
