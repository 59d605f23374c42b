import { grid, outlined } from '../drawing';

// A mark has a middle tone or an outline, so that it shows on white and on black.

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
    .W.
    .W.
    WwW
    WwW
    .W.`,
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
export const PUFF = outlined(
  grid(
    0,
    0,
    `
    .cc
    ccc
    cc.`,
  ),
);
export const HOURGLASS = [
  grid(
    0,
    0,
    `
    sssss
    .YYY.
    ..Y..
    .s.s.
    sssss`,
  ),
  grid(
    0,
    0,
    `
    sssss
    .s.s.
    ..Y..
    .YYY.
    sssss`,
  ),
];
