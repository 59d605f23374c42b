// GIF, PNG and WebP animate alike: each frame draws a patch on what the last one left.

import type { Rectangle } from '../../../domain/geometry';
import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';
import { paste, wordsOf, type Pixels } from '../../pixels';
import { drawOver } from './drawOver';

export interface Patch extends Rectangle {
  readonly duration: number;
  /** What becomes of it before the next one is drawn. */
  readonly disposal: 'keep' | 'clear' | 'restore';
}

/** It lies within the picture. */
export interface ColourPatch extends Patch {
  /** Otherwise it replaces what is under it, transparent pixels too. */
  readonly isBlended: boolean;
}

/** Browsers slow down the shortest delays, and animations are made to suit them. */
export function playedDuration(milliseconds: number): number {
  return milliseconds <= 10 ? DEFAULT_DURATION : milliseconds;
}

export function timingOf(patches: readonly Patch[]): { frameCount: number; durations: number[] } {
  return { frameCount: patches.length, durations: patches.map(({ duration }) => duration) };
}

/** Call it before the patch is drawn, and what it returns once the frame has been used. */
export function prepareDisposal(picture: Pixels, patch: Patch): () => void {
  const words = wordsOf(picture);
  const before = patch.disposal === 'restore' ? words.slice() : undefined;
  return () => {
    if (before) words.set(before);
    if (patch.disposal !== 'clear') return;
    const right = Math.min(patch.x + patch.width, picture.width);
    for (let row = patch.y; row < Math.min(patch.y + patch.height, picture.height); row++) {
      words.fill(0, row * picture.width + patch.x, row * picture.width + right);
    }
  };
}

export function drawPatch(picture: Pixels, pixels: Pixels, patch: ColourPatch): void {
  if (!patch.isBlended) return paste(picture, pixels, patch);
  const [from, to] = [wordsOf(pixels), wordsOf(picture)];
  for (let y = 0; y < patch.height; y++) {
    let at = (patch.y + y) * picture.width + patch.x;
    for (let x = 0; x < patch.width; x++, at++) {
      to[at] = drawOver(to[at]!, from[y * patch.width + x]!);
    }
  }
}
