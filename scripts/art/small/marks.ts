import { grid, layers } from '../drawing';

// A mark has a middle tone at its edge, so that it shows on white and on black.

export const TICK = grid(
  0,
  0,
  `
    ....g
    ...gg
    g.gg.
    ggg..
    .g...`,
);
export const DROP = grid(
  0,
  0,
  `
    ..W.
    .WW.
    WwwW
    WcwW
    .WW.`,
);
export const HEART = grid(
  0,
  0,
  `
    rr.rr
    rprrr
    rrrrr
    .rrr.
    ..r..`,
);
export const SMALL_HEART = grid(
  0,
  0,
  `
    r.r
    rrr
    .r.`,
);
export const STAR = grid(
  0,
  0,
  `
    .Y.
    YyY
    .Y.`,
);
export const Z = grid(
  0,
  0,
  `
    WWWWW
    ...W.
    ..W..
    .W...
    WWWWW`,
);
export const PUFF = grid(
  0,
  0,
  `
    ..ww.
    .wccw
    wcccw
    .www.`,
);
export const WISP = grid(
  0,
  0,
  `
    .w.
    wcw
    .w.`,
);

export const HOURGLASS = [
  grid(
    0,
    0,
    `
    sssss
    wwwww
    .YYY.
    ..Y..
    .wYw.
    wYYYw
    sssss`,
  ),
  grid(
    0,
    0,
    `
    sssss
    wwwww
    .www.
    ..w..
    .YYY.
    YYYYY
    sssss`,
  ),
];

/** In the air, and a moment later. */
export const CONFETTI = [
  layers(
    grid(
      3,
      4,
      `
    r
    r`,
    ),
    grid(0, 5, 'W'),
    grid(10, 0, 't'),
  ),
  layers(
    grid(2, 0, 'rr'),
    grid(
      9,
      1,
      `
    W
    W`,
    ),
    grid(14, 0, 't'),
    grid(4, 2, 't'),
  ),
];
