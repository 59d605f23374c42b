import { grid, layers } from '../drawing';

// Placed from the top left of the skull, whose own brows a face may paint over.

const NOSE = grid(12, 9, '##');
const RAISED_BROWS = grid(
  6,
  2,
  `
    ...cc...cc...
    .ccc.....ccc.
    cfff.....ff.c`,
);

const EYES = {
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
  wide: grid(
    7,
    5,
    `
    .cc.....cc.
    c##c...c##c
    c##c...c##c
    .cc.....cc.`,
  ),
  ahead: grid(
    7,
    6,
    `
    .c#.....c#.
    .##.....##.
    .##.....##.`,
  ),
  aside: grid(
    8,
    6,
    `
    .c#.....c#
    .##.....##
    .##.....##`,
  ),
  crossed: grid(
    7,
    6,
    `
    #.#....#.#
    .#......#.
    #.#....#.#`,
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
    .BrrB.
    ..pp..`,
  ),
  frown: grid(
    11,
    11,
    `
    .bb.
    b..b`,
  ),
  round: grid(
    13,
    11,
    `
    bb
    bP`,
  ),
  level: grid(12, 12, 'bbb'),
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
    .ppp.........pp
    pppp........ppp`,
);

export const MOOD_FACE = {
  winking: layers(EYES.winking, NOSE, MOUTH.smile),
  content: layers(EYES.shut, NOSE, MOUTH.smile),
  worried: layers(RAISED_BROWS, EYES.ahead, NOSE, MOUTH.frown),
  wincing: layers(RAISED_BROWS, EYES.shut, NOSE, MOUTH.frown),
  sighing: layers(EYES.shut, NOSE, MOUTH.round),
  watching: layers(EYES.aside, NOSE, MOUTH.level),
  expectant: layers(EYES.ahead, NOSE, MOUTH.level),
  laughing: layers(EYES.happy, NOSE, MOUTH.laugh),
  startled: layers(EYES.wide, NOSE, MOUTH.round),
  dazed: layers(EYES.crossed, NOSE, MOUTH.tongue),
  adoring: layers(EYES.happy, NOSE, BLUSH, MOUTH.open),
};
