// A stamp says which image some rectangles lie in: its fingerprint, and then how many frames it had.

import type { FoundSheet } from '../FoundSheet';

export const UNKNOWN_IMAGE = 'unknown';

export function stampOf({ fingerprint, frames }: FoundSheet): string {
  return `${fingerprint}-${frames.length}`;
}

/** Whatever the number of frames, which changes with the grid and the slicer. */
export function isStampOf(stamp: string | undefined, { fingerprint }: FoundSheet): boolean {
  return `${stamp ?? ''}-`.startsWith(`${fingerprint}-`);
}

/** The same size and number of frames, as after a repainting. */
export function hasSameLayout(stamp: string, found: FoundSheet): boolean {
  const layout = (text: string): string => text.replace(/-[^-]*/, '');
  return layout(stamp) === layout(stampOf(found));
}
