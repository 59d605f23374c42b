import { grid, layers, type Drawing } from '../drawing';

// Placed from the top left of the cell.

const SKULL = grid(
  6,
  5,
  `
    ...llllf...
    .flllfffff.
    .fffffffff.
    fffffffffff
    ccffffcfffc
    ccccccccccc
    .CCccccccc.`,
);

const EARS = {
  up: grid(
    6,
    3,
    `
    cc.......cc
    cbc.....cbc
    cbb.....bbc`,
  ),
  flat: grid(
    5,
    4,
    `
    ccc.......cc
    cbbc.....cbc
    .cb.........`,
  ),
};

export const FACE = {
  calm: grid(
    8,
    7,
    `
    ..c...c..
    ..#...#..
    ..#...#..
    p...#...p`,
  ),
  blinking: grid(
    8,
    7,
    `
    ..c...c..
    .........
    .##...##.
    p...#...p`,
  ),
  happy: grid(
    8,
    7,
    `
    .........
    ..#...#..
    .#.#.#.#.
    p...#...p`,
  ),
  laughing: grid(
    8,
    7,
    `
    ..#...#..
    .#.#.#.#.
    ....#....
    p..rrr..p
    ....r....`,
  ),
  worried: grid(
    8,
    6,
    `
    ...c.c..
    .cc...cc
    ..#...#.
    ..#...#.
    ....#...
    ...bbb..`,
  ),
  sighing: grid(
    8,
    7,
    `
    ..c...c.
    ........
    .##...##
    ....#...
    .....P..`,
  ),
  bored: grid(
    8,
    7,
    `
    ........
    .###.###
    ..c#..c#
    ....#...`,
  ),
  startled: grid(
    8,
    7,
    `
    .cc...cc
    .c#...#c
    .cc...cc
    ....#...
    ....P...`,
  ),
  dazed: grid(
    8,
    6,
    `
    .........
    #.#...#.#
    .#.....#.
    #.#...#.#
    ....#....
    ....r....`,
  ),
};

export function head(face: Drawing, ears: keyof typeof EARS = 'up'): Drawing {
  return layers(SKULL, EARS[ears], face);
}
