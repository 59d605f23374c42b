import type { Point } from '../../geometry';
import { FLOOR, ICE } from '../layout';
import type { Puzzle } from './puzzle';
import { solve } from './solve';

const START = '@';
const DOT_ON_FLOOR = 'o';
const DOT_ON_ICE = '*';

const LESSONS = [
  {
    lesson: 'Walk round the walls and collect all three dots.',
    picture: `
      @.#.o
      ..#..
      o...o`,
  },
  {
    lesson: 'On ice you slide until you reach floor, all in one move.',
    picture: `
      @~~~~~o
      ######~
      .~~o##~
      ~#####~
      .~~~~~o`,
  },
  {
    lesson: 'A slide passes over a dot: to collect one on ice, you must stop on it.',
    picture: `
      ###.~~o
      ###~##~
      @~~*~~o`,
  },
  {
    lesson: 'Use rocks and patches of floor as brakes.',
    picture: `
      #~~~~~#
      @~~~*#~
      ~~~~~~~
      ~#*~.~~
      ~~~~~~~
      #~~~~*#`,
  },
  {
    lesson: 'Order matters: the nearest dot is not always the one to take first.',
    picture: `
      o###.~~~.
      ~###~###~
      .~@~o###~
      ########~
      ####o~~~.`,
  },
  {
    lesson: 'Some slides are one-way, so leave those for last, or undo.',
    picture: `
      o~~~~~o
      ~#####~
      .~~@~~.
      ###~###
      ~~~~~~*`,
  },
];

export const LESSON_COUNT = LESSONS.length;

/** The first puzzles are drawn, not generated, so that each shows exactly one idea. */
export function makeLesson(number: number): Puzzle {
  const { lesson, picture } = LESSONS[number - 1]!;
  const rows = picture.trim().split(/\s+/);
  const find = (...marks: string[]): Point[] =>
    rows.flatMap((row, y) =>
      row.split('').flatMap((cell, x) => (marks.includes(cell) ? { x, y } : [])),
    );
  const start = find(START)[0]!;
  const [a, b, c] = find(DOT_ON_FLOOR, DOT_ON_ICE);
  const dots = [a!, b!, c!] as const;
  const terrain = rows.map((row) =>
    row.replace(START, FLOOR).replaceAll(DOT_ON_FLOOR, FLOOR).replaceAll(DOT_ON_ICE, ICE),
  );
  return { number, terrain, start, dots, par: solve(terrain, start, dots)!.length, lesson };
}
