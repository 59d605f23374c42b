/** One letter a colour; a capital is the same material in shadow. */
export const PALETTE: Readonly<Record<string, number>> = {
  '#': 0x47203a, // outline and eyes
  l: 0xffa552, // fur in the light
  f: 0xf2742f, // fur
  F: 0xc44a30,
  c: 0xfff6e3, // cream
  C: 0xf5cb9c,
  b: 0x96504f, // brown socks and ears
  B: 0x703848,
  p: 0xff9a9e, // pink
  m: 0x9cf2d4, // mint
  t: 0x2cc7b4, // teal
  T: 0x1a8a94,
  y: 0xffd84f, // yellow
  Y: 0xf0a935,
  n: 0x3b4a8c, // night sky
  N: 0x303a73,
};
