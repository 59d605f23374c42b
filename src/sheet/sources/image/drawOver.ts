import { toPixel } from '../../pixels';

/** The product of two fractions of 255, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}

/** One pixel over another, both as `wordsOf` has them. */
export function drawOver(back: number, front: number, opacity = 255): number {
  const frontAlpha = times(front >>> 24, opacity);
  const backAlpha = back >>> 24;
  if (backAlpha === 0 || frontAlpha === 255) return (front & 0xffffff) | (frontAlpha << 24);
  const alpha = frontAlpha + backAlpha - times(backAlpha, frontAlpha);
  return toPixel(
    towards(back & 255, front & 255, frontAlpha, alpha),
    towards((back >> 8) & 255, (front >> 8) & 255, frontAlpha, alpha),
    towards((back >> 16) & 255, (front >> 16) & 255, frontAlpha, alpha),
    alpha,
  );
}

function towards(from: number, to: number, part: number, whole: number): number {
  return from + ((((to - from) * part) / whole) | 0);
}
