/** One letter a colour; a capital is the same material in shadow. */
export const PALETTE: Readonly<Record<string, number>> = {
  '#': 0x47203a, // outline and eyes
  l: 0xffa552, // fur in the light
  f: 0xf2742f, // fur
  F: 0xcb4f2e,
  c: 0xfff6e3, // cream
  C: 0xf5cb9c,
  b: 0x96504f, // brown
  B: 0x703848,
  p: 0xff9a9e, // pink
  P: 0xe06c8a,
  m: 0x9cf2d4, // mint
  t: 0x2cc7b4, // teal
  T: 0x1a8a94,
  y: 0xffd84f, // yellow
  Y: 0xf0a935,
  w: 0x5cb8ff, // water
  W: 0x2f8be6,
  r: 0xf0436a, // red
  g: 0x35b34f, // green
  s: 0xa394ad, // string
  n: 0x4a5cab, // night sky
  N: 0x343f82,
};
