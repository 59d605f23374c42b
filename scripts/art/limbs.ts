import { grid } from './drawing';

/** Placed about the hip, which is 6 pixels above the ground when standing. */
export const LEG = {
  straight: grid(
    -1,
    0,
    `
    fff.
    Fff.
    Fff.
    cccc
    Cccc`,
  ),
  reaching: grid(
    -1,
    0,
    `
    ffff....
    Fffff...
    .FFfffcc
    ...Ffccc
    ....ccc.`,
  ),
  bent: grid(
    -1,
    0,
    `
    ffff.
    Ffff.
    .cccc
    .Cccc`,
  ),
  pushing: grid(
    -5,
    0,
    `
    ....fff
    ...fffF
    .cfffF.
    cccff..
    .ccc...`,
  ),
  trailing: grid(
    -7,
    0,
    `
    ......fff
    .....fffF
    ccfffffF.
    cccffFF..
    cc.......`,
  ),
  kicking: grid(
    -7,
    0,
    `
    ccc...fff
    cccffffff
    .ccfffFF.`,
  ),
  tucked: grid(
    -4,
    0,
    `
    ...ffff
    ccffffF
    cccfFF.`,
  ),
  rising: grid(
    -1,
    -1,
    `
    ..ffff.
    fffffff
    FFFFfff
    ....ccc
    ....ccc`,
  ),
  leaping: grid(
    -1,
    -1,
    `
    ........cc
    fffffffccc
    Fffffffccc
    .FFFFFFcc.`,
  ),
  dangling: grid(
    -2,
    0,
    `
    .fff
    .Fff
    .Fff
    cccF
    ccc.
    cc..`,
  ),
};

/** Placed about the shoulder. */
export const ARM = {
  down: grid(
    -1,
    0,
    `
    fff
    fff
    ccc
    .cc`,
  ),
  back: grid(
    -6,
    0,
    `
    ..fffff
    ccffff.
    ccc....`,
  ),
  forward: grid(
    -1,
    0,
    `
    fff...cc
    fffffccc
    .ffffcc.`,
  ),
  raised: grid(
    0,
    -5,
    `
    ........cc
    .......ccc
    .....fffc.
    ..ffffff..
    fffffFF...
    ffFF......`,
  ),
};
