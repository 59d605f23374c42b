import { grid, layers } from '../drawing';

// Placed from the top left of the skull, whose own brows a face may paint over.

const NOSE = grid(12, 9, '##');
const RAISED_BROWS = grid(
  6,
  2,
  `
    ...cc...cc..
    ..ccc...ccc.
    .ccff...ffcc`,
);

const EYES = {
  open: grid(
    7,
    6,
    `
    .c#.....c#.
    .##.....##.
    .##.....##.`,
  ),
  winking: grid(
    7,
    6,
    `
    .c#........
    .##.....##.
    .##....#..#`,
  ),
  happy: grid(
    7,
    6,
    `
    .##.....##.
    #..#...#..#`,
  ),
  shut: grid(
    7,
    7,
    `
    #..#...#..#
    .##.....##.`,
  ),
  squeezed: grid(
    7,
    5,
    `
    ##.......##
    ..##...##..
    ##.......##`,
  ),
  wide: grid(
    7,
    5,
    `
    .cc.....cc.
    cc##...cc##
    cc##...cc##
    .cc.....cc.`,
  ),
  glancing: grid(
    7,
    5,
    `
    .cc.....cc.
    ##cc...##cc
    ##cc...##cc
    .cc.....cc.`,
  ),
  lidded: grid(
    7,
    6,
    `
    ####...####
    cc##...cc##
    .c##....c##`,
  ),
  crossed: grid(
    7,
    5,
    `
    #.#.....#.#
    .#.......#.
    #.#.....#.#`,
  ),
};

const MOUTH = {
  smile: grid(
    11,
    11,
    `
    b..b
    .bb.`,
  ),
  open: grid(
    11,
    11,
    `
    bPPb
    .bb.`,
  ),
  laugh: grid(
    10,
    11,
    `
    BBBBBB
    .BppB.
    ..BB..`,
  ),
  wobbly: grid(
    10,
    11,
    `
    .b.b.b
    b.b.b.`,
  ),
  round: grid(
    13,
    11,
    `
    BB
    BB`,
  ),
  level: grid(11, 12, 'bbbb'),
  tongue: grid(
    11,
    11,
    `
    bbbb
    ..pP
    ..PP`,
  ),
};

const BLUSH = grid(
  4,
  9,
  `
    pppp.............
    .ppp..........ppp`,
);

export const MOOD_FACE = {
  winking: layers(EYES.winking, NOSE, MOUTH.smile),
  content: layers(EYES.shut, NOSE, MOUTH.smile),
  worried: layers(RAISED_BROWS, EYES.open, NOSE, MOUTH.wobbly),
  glancing: layers(RAISED_BROWS, EYES.glancing, NOSE, MOUTH.wobbly),
  sighing: layers(RAISED_BROWS, EYES.shut, NOSE, MOUTH.round),
  bored: layers(EYES.lidded, NOSE, MOUTH.level),
  laughing: layers(EYES.squeezed, NOSE, MOUTH.laugh),
  startled: layers(EYES.wide, NOSE, MOUTH.round),
  dazed: layers(EYES.crossed, NOSE, MOUTH.tongue),
  adoring: layers(EYES.happy, NOSE, BLUSH, MOUTH.open),
};
