import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/paths.mjs';
import { MASCOT } from '../../../src/domain/sprite/mascot';
import { Picture } from '../../../test/workbench/Picture';

const [CELL, COLUMNS, ROWS] = [40, 25, 20];
const IN_A_LIST = 5;
const LINES_OF_A_LIST = 10 * IN_A_LIST;

/** 500 cells, each with a pose of the mascot. */
export function crowdSheet(): Buffer {
  const mascot = Picture.fromPng(readFileSync(join(root, 'media/mascot.png')));
  const poses = MASCOT.frames.slice(2).map((frame) => mascot.cropped(frame));
  const sheet = new Picture(CELL * COLUMNS, CELL * ROWS);
  for (let cell = 0; cell < COLUMNS * ROWS; cell++)
    sheet.draw(poses[cell % poses.length], ...cornerOf(cell));
  return sheet.png();
}

/** Ten lines to a rectangle, in lists of five. */
export function sourceWithSprites(lines: number): string {
  const lists = Array.from({ length: lines / LINES_OF_A_LIST }, (_, list) => {
    const frames = Array.from({ length: IN_A_LIST }, (_, step) => {
      const corner = cornerOf((list * IN_A_LIST + step) % (COLUMNS * ROWS));
      return `        new Rectangle(${corner.join(', ')}, 37, 37),`;
    });
    const draw = `    void Draw${list}() { batch.Draw(texture, at, run${list}[step], Color.White); }`;
    const text = [`    Rectangle[] run${list} = {`, ...frames, '    };', draw];
    return [...text, ...methods(LINES_OF_A_LIST - text.length, list)];
  });
  const head = ['class Crowd {', '    Texture2D texture = Content.Load<Texture2D>("crowd");'];
  return [...head, ...lists.flat().slice(0, lines - 3), '}'].join('\n');
}

export function sourceWithoutSprites(lines: number): string {
  return ['class Ledger {', ...methods(lines - 2, 0), '}'].join('\n');
}

function methods(lines: number, part: number): string[] {
  const method = (at: number) => [
    `    private int Total${part}_${at}(int sum, int limit)`,
    '    {',
    `        int scaled = Math.Max(sum * ${at}, limit + 12);`,
    '        if (scaled > limit) total += scaled / 2;',
    '        return total;',
    '    }',
  ];
  const all = Array.from({ length: Math.floor(lines / 6) }, (_, at) => method(at)).flat();
  return [...all, ...Array(lines - all.length).fill('')];
}

function cornerOf(cell: number): [number, number] {
  return [CELL * (cell % COLUMNS), CELL * Math.floor(cell / COLUMNS)];
}
