import { grid } from '../drawing';

// Placed from the top left of the cell.

export const BODY = {
  standing: grid(
    7,
    13,
    `
    tmmttttt
    tTfffccf
    ..FffccF
    ..cc..CC`,
  ),
  tapping: grid(
    7,
    13,
    `
    tmmttttt..
    tTfffccf..
    ..FffccFCC
    ..cc......`,
  ),
  sitting: grid(
    7,
    14,
    `
    tmmttttt.
    tTfffccf.
    .FffccFCC`,
  ),
  cheering: grid(
    2,
    9,
    `
    cc.............
    cc.............
    .ff............
    ..ff...........
    ...fftmmtttttfc
    ......Tfffccf..
    .....cfFffccFfC
    .....cc......CC`,
  ),
  stretching: grid(
    6,
    13,
    `
    .tmmttttt..
    ..ffffccffC
    cffFFFF..CC
    cc.........`,
  ),
  landing: grid(
    7,
    13,
    `
    tmmttttt
    .ffffccf
    cfFFFff.
    .....cc.`,
  ),
  passing: grid(
    7,
    13,
    `
    tmmttttt
    .ffffccf
    .FffFFfC
    ..cc....`,
  ),
};

/** The scarf's loose end in the wind. */
export const SCARF = [
  grid(
    1,
    9,
    `
    mt.....
    .ttt...
    ...tt..
    ....ttt`,
  ),
  grid(
    1,
    10,
    `
    .ttt...
    mt.tt..
    ....ttt`,
  ),
];

export const TAIL = {
  up: grid(
    1,
    8,
    `
    .l......
    lf......
    cc......
    fff.....
    ffcc....
    Fccff...
    .CCffFFF
    ...FFFF.`,
  ),
  flicked: grid(
    1,
    10,
    `
    l.......
    lfc.....
    fccf....
    ccffc...
    .ffccfFF
    ..FCFFFF`,
  ),
  low: grid(
    1,
    13,
    `
    .lcl....
    lfcfcfFF
    ffcfcfFF
    .FCFCF..`,
  ),
};
