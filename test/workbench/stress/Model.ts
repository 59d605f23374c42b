import assert from 'node:assert/strict';
import { makePuzzle } from '../../../src/domain/dots/puzzles/makePuzzle';

type Pair = [number, number];

const MODES = ['still', 'animated', 'floating', 'running'];
const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
const MASCOT_FRAMES = 10;
export const SHEET = { path: 'stress.png', columns: 3, rows: 2 };

const areWhole = (...values: unknown[]) => values.every(Number.isSafeInteger);
const isIn = (value: number, least: number, most: number) =>
  areWhole(value) && value >= least && value <= most;

/**
 * The rules, written again as simply as can be. It takes only the puzzles' layouts from the product.
 * A command returns `false` if it must be refused.
 */
export class Model {
  private puzzle: ReturnType<typeof makePuzzle> | undefined;
  /** Where the player started, and where each move ended. */
  private path: Pair[] = [[0, 0]];
  private table = { rows: 3, columns: 3, winLength: 3, computer: undefined };
  private marks: Pair[] = [];
  private sprite = { mode: 'running', paused: false, frames: MASCOT_FRAMES };

  private readonly commands: Record<string, (argument) => unknown> = {
    getState: () => true,
    quit: ({ game }) => [undefined, 'dots', 'ticTacToe', 'sprite'].includes(game),
    'dots.newGame': ({ x = 0, y = 0 }) => areWhole(x, y) && this.startDots([x, y]),
    'dots.playPuzzle': ({ number }) => isIn(number, 1, 1000) && this.startPuzzle(number),
    'dots.move': ({ dx, dy }) => areWhole(dx, dy) && this.move(dx, dy),
    'dots.undo': () => this.path.splice(Math.max(this.path.length - 1, 1)),
    'dots.restart': () => this.path.splice(1),
    'ticTacToe.newGame': (setUp) => this.layTable(setUp),
    'ticTacToe.place': ({ row, column }) => !this.awaitsReply() && this.place(row, column),
    'ticTacToe.undo': () => this.takeBack(),
    'ticTacToe.rematch': () => this.marks.splice(0),
    'sprite.setMode': ({ mode }) => MODES.includes(mode) && (this.sprite.mode = mode),
    'sprite.nextMode': () => (this.sprite.mode = MODES[(MODES.indexOf(this.sprite.mode) + 1) % 4]),
    'sprite.togglePause': () => void (this.sprite.paused = !this.sprite.paused),
    'sprite.openSheet': ({ path }) =>
      path === SHEET.path && (this.sprite.frames = SHEET.columns * SHEET.rows),
    'sprite.closeSheet': () => (this.sprite.frames = MASCOT_FRAMES),
  };

  /** Whether the command is to be accepted. */
  run(name: string, argument: unknown): boolean {
    if (name.endsWith('.open')) return true;
    const [dx, dy] = STEPS[name.replace('dots.move', '')] ?? [];
    if (dx !== undefined) return this.move(dx, dy);
    if (argument !== undefined && typeof argument !== 'object') return false;
    if (argument && 'misspelt' in (argument as object)) return false;
    return this.commands[name](argument ?? {}) !== false;
  }

  awaitsReply(): boolean {
    return this.table.computer === 'XO'[this.marks.length % 2] && this.status() === 'playing';
  }

  /** The computer may choose any free cell, but only one. */
  acceptReply(board: string[]): void {
    const known = this.board().join('');
    const at = [...board.join('')].findIndex((mark, index) => mark !== known[index]);
    const { columns } = this.table;
    assert.ok(this.place(Math.floor(at / columns) + 1, (at % columns) + 1), 'An illegal reply.');
  }

  check({ dots, ticTacToe, sprite }): void {
    const { text, moves, won, puzzle } = dots;
    assert.deepEqual({ text, moves, won, puzzle: puzzle?.number }, this.dots());
    assert.deepEqual([ticTacToe.board, ticTacToe.status], [this.board(), this.status()]);
    assert.equal(ticTacToe.turn, 'XO'[this.marks.length % 2]);
    const { mode, paused, frames } = sprite;
    assert.deepEqual({ mode, paused, frames: frames.length }, this.sprite);
  }

  private startDots(start: Pair, puzzle?: Model['puzzle']): void {
    [this.path, this.puzzle] = [[start], puzzle];
  }

  private startPuzzle(number: number): void {
    const puzzle = makePuzzle(number);
    this.startDots([puzzle.start.x, puzzle.start.y], puzzle);
  }

  private move(dx: number, dy: number): boolean {
    const from = this.path.at(-1);
    let [x, y] = from;
    if (!this.puzzle) return this.path.push([x + dx, y + dy]) > 0;
    if (Math.abs(dx) + Math.abs(dy) !== 1) return false;
    const { terrain } = this.puzzle;
    while ((terrain[y + dy]?.[x + dx] ?? '#') !== '#') {
      [x, y] = [x + dx, y + dy];
      if (terrain[y][x] === '.') break;
    }
    if (x !== from[0] || y !== from[1]) this.path.push([x, y]);
    return true;
  }

  private dots() {
    const places = this.puzzle?.dots ?? [1, 2, 3].map((at) => ({ x: at, y: at }));
    const landings = this.path.slice(1).map(String);
    const dots = places.map(({ x, y }) => (landings.includes(`${x},${y}`) ? '-,-' : `${x},${y}`));
    const collected = dots.filter((dot) => dot === '-,-').length;
    return {
      text: `Player[${collected}](${this.path.at(-1)}) ${dots.map((dot) => `Dot(${dot})`).join(' ')}`,
      moves: landings.length,
      won: collected === 3,
      puzzle: this.puzzle?.number,
    };
  }

  private layTable({ rows = 3, columns = 3, winLength = Math.min(rows, columns), computer }) {
    if (!isIn(rows, 3, 19) || !isIn(columns, 3, 19)) return false;
    if (!isIn(winLength, 3, Math.max(rows, columns))) return false;
    [this.table, this.marks] = [{ rows, columns, winLength, computer }, []];
    return true;
  }

  private place(row: number, column: number): boolean {
    const isFree = areWhole(row, column) && this.board()[row - 1]?.[column - 1] === '.';
    return isFree && this.status() === 'playing' && this.marks.push([row - 1, column - 1]) > 0;
  }

  private takeBack(): void {
    const last = this.marks.findLastIndex((_, turn) => 'XO'[turn % 2] !== this.table.computer);
    if (last >= 0) this.marks.splice(last);
  }

  private board(): string[] {
    const { rows, columns } = this.table;
    const cells = Array.from({ length: rows }, () => Array(columns).fill('.'));
    this.marks.forEach(([row, column], turn) => (cells[row][column] = 'XO'[turn % 2]));
    return cells.map((row) => row.join(''));
  }

  private status(): string {
    const { rows, columns, winLength } = this.table;
    const board = this.board();
    const startsLine = ([row, column]: Pair, [down, across]: number[]) =>
      Array.from({ length: winLength }).every(
        (_, at) => board[row + at * down]?.[column + at * across] === board[row][column],
      );
    const ways = [[0, 1], [1, 0], [1, 1], [1, -1]]; // prettier-ignore
    if (this.marks.some((mark) => ways.some((way) => startsLine(mark, way)))) return 'won';
    return this.marks.length === rows * columns ? 'tie' : 'playing';
  }
}
