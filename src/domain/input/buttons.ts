const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const;

/** In the order of the standard gamepad mapping. */
export const BUTTONS = [
  ...(['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'] as const),
  ...DIRECTIONS,
] as const;
export type Button = (typeof BUTTONS)[number];

export function isDirection(button: Button): boolean {
  return DIRECTIONS.some((direction) => direction === button);
}
