import type { BoardShape } from './position';

interface Preset {
  readonly title: string;
  readonly shape: BoardShape;
}

export const PRESETS: readonly Preset[] = [
  { title: '3×3', shape: { rows: 3, columns: 3, winLength: 3 } },
  { title: '4×4', shape: { rows: 4, columns: 4, winLength: 4 } },
  { title: 'Five in a row on 15×15', shape: { rows: 15, columns: 15, winLength: 5 } },
];

/** -1 for a custom board. */
export function presetIndexOf({ rows, columns, winLength }: BoardShape): number {
  return PRESETS.findIndex(
    ({ shape }) =>
      shape.rows === rows && shape.columns === columns && shape.winLength === winLength,
  );
}

export function presetAfter(shape: BoardShape): BoardShape {
  return PRESETS[(presetIndexOf(shape) + 1) % PRESETS.length]!.shape;
}
