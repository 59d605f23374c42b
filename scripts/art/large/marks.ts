import { grid, layers, outlined } from '../drawing';

export const TICK = outlined(
  grid(
    0,
    0,
    `
    .......gg
    ......ggg
    gg...ggg.
    ggg.ggg..
    .ggggg...
    ..ggg....
    ...g.....`,
  ),
);
export const DROP = outlined(
  grid(
    0,
    0,
    `
    ..w..
    ..w..
    .www.
    wcwww
    wcwwW
    wwwWW
    .WWW.`,
  ),
);
export const ALARM = outlined(
  grid(
    0,
    0,
    `
    rr
    rr
    rr
    rr
    rr
    ..
    rr`,
  ),
);
export const PUFF = outlined(
  grid(
    0,
    0,
    `
    .......ccc.
    ccc...ccccc
    .....cccccC
    ....cccccC.
    .....cccccc
    .cc..CccccC
    ......CCCC.`,
  ),
);
export const WISP = outlined(
  grid(
    0,
    0,
    `
    .cc.
    cccc
    .CC.`,
  ),
);
export const STAR = outlined(
  grid(
    0,
    0,
    `
    ..y..
    .yyy.
    yycyy
    .yyY.
    ..Y..`,
  ),
);
export const HEART = outlined(
  grid(
    0,
    0,
    `
    .rr...rr.
    rpprrrrrr
    rprrrrrrr
    rrrrrrrrr
    .rrrrrrr.
    ..rrrrr..
    ...rrr...
    ....r....`,
  ),
);
export const SMALL_HEART = outlined(
  grid(
    0,
    0,
    `
    pp.pp
    ppppp
    .ppP.
    ..P..`,
  ),
);
export const Z = outlined(
  grid(
    0,
    0,
    `
    wwwwww
    ...ww.
    ..ww..
    .ww...
    wwwwww`,
  ),
);
export const SMALL_Z = outlined(
  grid(
    0,
    0,
    `
    wwww
    ..w.
    .w..
    wwww`,
  ),
);

export const HOURGLASS = [
  grid(
    0,
    0,
    `
    bbbbbbb
    .cyyyc.
    .yyyyY.
    ..yyY..
    ...Y...
    ..cYc..
    .ccYcc.
    .ccycc.
    bbbbbbb`,
  ),
  grid(
    0,
    0,
    `
    bbbbbbb
    .ccccc.
    .ccccc.
    ..cyc..
    ...Y...
    ..cYc..
    .cyyyc.
    .yyyyY.
    bbbbbbb`,
  ),
].map((glass) => outlined(glass));

/** Scraps at fixed places about the ground point. */
export const CONFETTI = layers(
  grid(
    -20,
    -42,
    `
    rr
    rr`,
  ),
  grid(
    -15,
    -36,
    `
    t
    t`,
  ),
  grid(-22, -32, 'YY'),
  grid(
    -5,
    -46,
    `
    W
    W`,
  ),
  grid(4, -47, 'PP'),
  grid(
    13,
    -44,
    `
    tt
    tt`,
  ),
  grid(
    21,
    -31,
    `
    r
    r`,
  ),
  grid(
    19,
    -20,
    `
    WW
    WW`,
  ),
  grid(14, -12, 'YY'),
);
