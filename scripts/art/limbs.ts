import { grid } from './drawing';

/** Placed about the hip, which is 6 pixels above the ground when standing. */
export const LEG = {
  straight: grid(
    -1,
    0,
    `
    fff.
    Fff.
    bbb.
    bbbb
    bbbb`,
  ),
  reaching: grid(
    -1,
    0,
    `
    ffff....
    Ffffb...
    .Ffbbb.b
    ...bbbbb
    ....bbb.`,
  ),
  bent: grid(
    -1,
    0,
    `
    ffff.
    Ffff.
    .bbb.
    .bbbb`,
  ),
  pushing: grid(
    -5,
    0,
    `
    ....fff
    ...fffF
    .bbbfF.
    bbbb...
    .bbb...`,
  ),
  trailing: grid(
    -7,
    0,
    `
    ......fff
    bbb.ffffF
    bbbbbfFF.
    bbbbb....
    b........`,
  ),
  kicking: grid(
    -6,
    -1,
    `
    bb......
    bbb..fff
    bbbbffff
    .bbbfFF.`,
  ),
  tucked: grid(
    -3,
    0,
    `
    ..fff.
    .bffff
    bbbbF.
    bbb...`,
  ),
  rising: grid(
    -1,
    -1,
    `
    ..fff.
    ffffbb
    FFFbbb
    ..bbb.
    ..bbb.`,
  ),
  leaping: grid(
    -1,
    -1,
    `
    .......bb
    ffffbbbbb
    Ffffbbbbb
    .FFFbbbb.`,
  ),
};

/** Placed about the shoulder. */
export const ARM = {
  down: grid(
    -1,
    0,
    `
    ff.
    ff.
    bbb
    bbb`,
  ),
  back: grid(
    -4,
    0,
    `
    ...fff
    bbfffF
    bbbF..
    bb....`,
  ),
  forward: grid(
    -1,
    0,
    `
    fff.bb
    Fffbbb
    .FFbb.`,
  ),
};
