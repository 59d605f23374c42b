/** A pixel with an alpha below 16 is too faint to count as drawn. */
export function isInk(word: number): boolean {
  return word >>> 28 !== 0;
}

/** The opaque pixel of a colour written 0xRRGGBB. */
export function toWord(colour: number): number {
  return toColour(colour) | (0xff << 24);
}

export function toColour(word: number): number {
  return ((word & 0xff) << 16) | (word & 0xff00) | ((word >> 16) & 0xff);
}

export function channels(word: number): [red: number, green: number, blue: number] {
  return [word & 0xff, (word >> 8) & 0xff, (word >> 16) & 0xff];
}

export function isGrey(word: number): boolean {
  return isInk(word) && distance(word, ((word >> 8) & 0xff) * 0x010101) <= 16;
}

/** Nobody paints much in full magenta or green. */
export function isKeyColour(word: number): boolean {
  const [red, green, blue] = channels(word);
  return Math.abs(Math.min(red, blue) - green) >= 224 && Math.abs(red - blue) <= 32;
}

/** The largest difference in red, green or blue. */
export function distance(a: number, b: number): number {
  return Math.max(
    Math.abs((a & 0xff) - (b & 0xff)),
    Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff)),
    Math.abs(((a >> 16) & 0xff) - ((b >> 16) & 0xff)),
  );
}

/** From 0 to 255. A JPEG keeps this sharp where it smears the hue. */
export function brightness(word: number): number {
  return 0.299 * (word & 0xff) + 0.587 * ((word >> 8) & 0xff) + 0.114 * ((word >> 16) & 0xff);
}

export const SHADES = 4096;

/** A number below SHADES that close colours mostly share. */
export function shade(word: number): number {
  return ((word >> 4) & 0xf) | ((word >> 8) & 0xf0) | ((word >> 12) & 0xf00);
}
