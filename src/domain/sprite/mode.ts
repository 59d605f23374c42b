export const MODES = ['still', 'animated', 'floating', 'running'] as const;
export type Mode = (typeof MODES)[number];

/** Still and floating show one frame; the other two play an animation. */
export function showsOnePose(mode: Mode): boolean {
  return mode === 'still' || mode === 'floating';
}

export function forEachMode<T>(make: (mode: Mode) => T): Record<Mode, T> {
  return Object.fromEntries(MODES.map((mode) => [mode, make(mode)])) as Record<Mode, T>;
}
