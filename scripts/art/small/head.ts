import { grid, layers, type Drawing } from '../drawing';

// Placed from the top left of the cell.

const SKULL = grid(
  5,
  5,
  `
    ....llll....
    .flllffffff.
    .fffffffffff
    ffffffffffff
    cfffffccfffc
    ccppcc##ccpp
    Cccccccccccc
    ..Ccccccccc.`,
);

const EARS = {
  up: grid(
    6,
    3,
    `
    cc.......cc
    cbc.....cbc
    cbb....fbbc
    ..........c`,
  ),
  flat: grid(
    5,
    4,
    `
    ccc......ccc
    cbbc....cbbc
    .c..........`,
  ),
};

export const FACE = {
  calm: grid(
    9,
    7,
    `
    c....c
    #....#
    #....#`,
  ),
  aside: grid(
    8,
    7,
    `
    c....c
    #....#
    #....#`,
  ),
  shut: grid(
    8,
    7,
    `
    .c....c.
    ........
    ##....##`,
  ),
  happy: grid(
    8,
    8,
    `
    .#....#.
    #.#..#.#`,
  ),
  adoring: grid(
    8,
    8,
    `
    .#....#.
    #.#..#.#
    ........
    ........
    ...PP...`,
  ),
  laughing: grid(
    8,
    7,
    `
    .#....#.
    #.#..#.#
    ........
    ........
    ...rr...
    ...pp...`,
  ),
  worried: grid(
    8,
    6,
    `
    ..c..c..
    cc....cc
    .#....#.
    .#....#.
    ........
    ........
    ...bb...`,
  ),
  sighing: grid(
    8,
    7,
    `
    .c....c.
    ........
    ##....##
    ........
    ........
    ....bb..`,
  ),
  startled: grid(
    8,
    7,
    `
    cc....cc
    c#....#c
    cc....cc
    ........
    ........
    ...PP...`,
  ),
};

export function head(face: Drawing, ears: keyof typeof EARS = 'up'): Drawing {
  return layers(SKULL, EARS[ears], face);
}
