export const LIMITS = {
  side: 16384,
  /** Over all pages of an atlas, or all frames of an animation. */
  pixels: 8192 * 8192,
  bytes: 64 * 1024 * 1024,
  frames: 10_000,
} as const;
