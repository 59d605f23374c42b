import { grid } from '../drawing';

// Placed from the top left of the cell.

export const BODY = {
  standing: grid(
    7,
    12,
    `
    .tmttttt
    tTfffccf
    ..fffccf
    ..FffccF
    ..cc.CC.`,
  ),
  tapping: grid(
    7,
    12,
    `
    .tmttttt.
    tTfffccf.
    ..fffccf.
    ..FffccCC
    ..cc.....`,
  ),
  sitting: grid(
    7,
    13,
    `
    .tmttttt
    tTfffccf
    .FfffccF
    .FfccFCC`,
  ),
  cheering: grid(
    4,
    10,
    `
    cc...........
    ccf..........
    .ff.tmtttttfc
    ...tTfffccf..
    .....fffccf..
    ....cFffccFC.
    ....c......C.`,
  ),
  running: [
    grid(
      4,
      11,
      `
    mt..........
    ..tttmttttt.
    .....fffccfc
    ....FfffccF.
    ...cff...fc.
    ...c......c.`,
    ),
    grid(
      4,
      12,
      `
    .ttttmttttt
    m....fffccf
    .....fffccf
    .....Fffcc.
    ......ccC..`,
    ),
  ],
};

export const TAIL = {
  up: grid(
    1,
    8,
    `
    .ll.....
    lff.....
    ccc.....
    fff.....
    fffc....
    .fccff..
    ..cCffFF
    ....FFFF`,
  ),
  flicked: grid(
    1,
    9,
    `
    l.......
    lfc.....
    fccf....
    ccffc...
    .ffccf..
    ..CCffFF
    ....FFFF`,
  ),
  low: grid(
    1,
    13,
    `
    ..cfc...
    lfcfcfFF
    ffcfcfFF
    .FCFC...`,
  ),
  streaming: grid(
    1,
    12,
    `
    lfcf....
    ffcfcfF.
    .FCfcfFF
    ...FC...`,
  ),
};
