import { grid } from '../drawing';

/** Placed about the ground point of a standing mascot. */
export const PAWS = {
  waving: grid(
    5,
    -17,
    `
    ......cc.
    .....cccc
    .....cccc
    ....fffc.
    ..fffff..
    ffffFF...
    ffFF.....`,
  ),
  wrung: grid(
    -4,
    -14,
    `
    .....cc.cc.
    ....cccbccc
    ff.fcccbccc
    fffffc...Ff
    ffffff.....
    .FFFF......`,
  ),
  flung: grid(
    5,
    -21,
    `
    .......cc.
    ......cccc
    ......cccc
    ......ffc.
    .....fff..
    ....ffff..
    ..fffffF..
    fffffFF...
    fffFF.....
    fF........`,
  ),
};

export const TAPPING_FOOT = grid(
  -1,
  0,
  `
    fff...
    Fff.cc
    Fffccc
    cccccC
    CccC..`,
);

/** Placed about the ground point. */
export const SEATED = {
  torso: grid(
    -6,
    -10,
    `
    ..FFFFFFCCC.
    .fffffcccccc
    .fffffcccccc
    ffffffcccccc
    ffffffcccccc
    ffffffcccccc
    Ffffffcccccc
    FFffffccccC.
    .FFFFFFCCC..`,
  ),
  leg: grid(
    -3,
    -6,
    `
    .....cc.
    ....cccc
    ffffcppc
    ffffcppc
    FFFFCcc.`,
  ),
};

/** On its back, with the head to the left. */
export const UPENDED = {
  torso: grid(
    -1,
    -10,
    `
    ..cccccc....
    .ccccccccc..
    cccccccccccc
    cccccccccccf
    ffccccccffff
    ffffffffffff
    ffffffffffff
    FffffffffffF
    .FFFFFFFFFF.`,
  ),
  leg: grid(
    0,
    -8,
    `
    .cccc
    ccccc
    cccc.
    .fff.
    .fff.
    .fff.
    Ffff.
    Ffff.`,
  ),
  tail: grid(
    0,
    -14,
    `
    ..........l..
    .........lll.
    ........lfff.
    ........ffff.
    .......ccfffc
    .......cccccc
    ......lfccccf
    .....cffffffF
    ...lcccfffffF
    fffffcccfffF.
    ffffffcccFF..
    FFffffCCCC...
    ..FFFFFCC....`,
  ),
};

/** The back of a sleeper, and the tail drawn round under its chin. */
export const CURLED = {
  back: grid(
    -16,
    -18,
    `
    ......llllllll.
    ....lllllffffff
    ...lllfffffffff
    ..llfffffffffff
    .llffffffffffff
    .lfffffffffffff
    fffffffffffffff
    fffffffffffffff
    fffffffffffffff
    Fffffffffffffff
    FFFFFFFFFFFFFFF
    .FFFFFFFFFFFFFF
    ..FFFFFFFFFFFFF`,
  ),
  scarf: grid(
    -11,
    -16,
    `
    ..ttt
    .mttt
    .mttt
    mtttt
    tttTT
    tttTT
    ttTTT
    tTTTT`,
  ),
  tail: grid(
    -18,
    -14,
    `
    ..................................l..
    .................................lll.
    .ff..............................lfff
    fffl............................lffff
    ffffl..........................ccffff
    fffffcc.......................lcccfff
    ffffcccllll.................llffcccfF
    Fffcccffffcccllllcccllllcccffffffccc.
    FFccccffffcccffffcccffffcccffffffFCC.
    .CCccfffffcccffffcccfffffcccffffFFF..
    ..CCFffffccccffffcccfffffcccfffFFF...
    ...FFFFffcccfffffcccfffffcccFFFF.....
    .....FFFFCCCFFFFFCCCFFFFFCCCFF.......`,
  ),
};
