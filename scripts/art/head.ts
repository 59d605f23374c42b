import { grid, moved, outlined, type Drawing } from './drawing';

// Everything here is placed from the top left of the skull.

const SKULL = grid(
  0,
  0,
  `
  ......llllllll......
  ....lllllllllfff....
  ...fllllfffffffff...
  ..ffllffccfffffccf..
  ..fffffcccfffffccf..
  .Ffffffffffffffffff.
  .Ffffffffffffffffff.
  .Ffffffffffffffffff.
  cFccfffffffccccffffc
  ccccccffffccccccffcc
  .ccccppccccccccccpp.
  CCccccccccccccccccc.
  .CCccccccccccccccC..
  ..CCCcccccccccccC...
  .....CCCCCCCCCC.....`,
);

export const FACE = {
  smiling: grid(
    7,
    6,
    `
    .c#.....c#.
    .##.....##.
    .##.....##.
    .....##....
    ...........
    ....b..b...
    .....bb....`,
  ),
  blissful: grid(
    7,
    6,
    `
    .##.....##.
    #..#...#..#
    ...........
    .....##....
    ...........
    ....bPPb...
    .....bb....`,
  ),
};

const EAR = {
  up: grid(
    0,
    -4,
    `
    .cc....
    ccccc..
    cbbccc.
    cbbbccc
    cBbbbcc
    cCBbbf.
    .CCff..`,
  ),
  back: grid(
    -1,
    -3,
    `
    cccc....
    cccccc..
    cbbbccc.
    cBbbbccc
    .CBBbbf.
    ..CCff..`,
  ),
  flat: grid(
    -2,
    -2,
    `
    .ccccc...
    cccccccc.
    cbbbbbccc
    .CBBbbbf.
    ..CCCff..`,
  ),
};

const FAR_EAR = {
  up: grid(
    12,
    -4,
    `
    ....cc.
    ..ccccc
    .cccbbc
    cccbbbc
    ccbbbBc
    ....BCc
    .....C.`,
  ),
  back: grid(
    12,
    -4,
    `
    ..cc...
    .cccc..
    .ccbcc.
    ccbbbc.
    ccbbbcc
    ....BCc
    .....C.`,
  ),
  flat: grid(
    11,
    -3,
    `
    .cccc...
    .cccccc.
    ccbbbbcc
    ccbbbbBc
    .....BCc
    ......C.`,
  ),
};

export type Ears = keyof typeof EAR;

/** The head of a mascot who stands at (0, 0). */
export function head(face: Drawing, ears: Ears): Drawing {
  return moved(-10, -30, outlined(FAR_EAR[ears], SKULL, EAR[ears]), face);
}
