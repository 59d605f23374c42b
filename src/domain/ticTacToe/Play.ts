import { readWholeNumbers } from '../numbers';
import { count, plainLine } from '../text';
import { drawCompactly } from './drawCompactly';
import { Match, type MatchOptions } from './Match';
import { LEVELS, markOfTurn, MARKS, type Cell, type Mark } from './position';

/** With rules between its rows, a taller board would not fit a terminal of the usual height. */
const MOST_RULED_ROWS = 5;
const MOST_RULED_COLUMNS = 9;
/** After "computer", these are meant as a level rather than as part of a name. */
const UNSUPPORTED_LEVELS = ['hard', 'normal', 'difficult', 'expert'];

/** A whole game in text. It is handed each line that is typed, and prints through `print`. */
export class Play {
  private match: Match;
  private readonly unnamed: Mark[];

  constructor(
    private readonly print: (text: string) => void,
    options: MatchOptions = {},
  ) {
    this.match = new Match(options);
    this.unnamed = MARKS.filter(
      (mark) => mark !== options.computer && options[`player${mark}`] === undefined,
    );
  }

  start(): void {
    const { rows, columns, winLength } = this.match.getPosition();
    this.print(`Tic-tac-toe on ${rows} by ${columns}: ${winLength} in a row wins.`);
    if (this.unnamed.length === 0) this.drawBoard();
    else if (!this.match.options.computer) {
      this.print('To play alone, name one side "computer", "computer easy" or "computer best".');
    }
  }

  getMatch(): Match {
    return this.match;
  }

  isOver(): boolean {
    return this.match.getStatus() !== 'playing';
  }

  isComputersTurn(): boolean {
    return this.unnamed.length === 0 && this.match.isComputersTurn();
  }

  /** What the next line should answer. */
  getPrompt(): string {
    const [unnamed] = this.unnamed;
    return unnamed ? `Name for ${unnamed}: ` : `${this.sideToMove()}, row and column: `;
  }

  enter(line: string): void {
    const [unnamed] = this.unnamed;
    if (unnamed) this.takeName(unnamed, line);
    else if (this.isComputersTurn()) this.print('The computer is thinking.');
    else this.takeMove(line);
  }

  playForComputer(cell: Cell): void {
    this.print(`${this.sideToMove()} plays ${cell.row + 1} ${cell.column + 1}.`);
    this.place(cell);
  }

  private takeName(mark: Mark, line: string): void {
    const { options } = this.match;
    const [word, levelWord = options.level ?? 'medium', ...rest] = line
      .trim()
      .toLowerCase()
      .split(/\s+/);
    const level = LEVELS.find((known) => known === levelWord);
    if (
      word === 'computer' &&
      rest.length === 0 &&
      (level || UNSUPPORTED_LEVELS.includes(levelWord))
    ) {
      if (options.computer) return this.print('The computer plays the other side. Who are you?');
      if (!level) return this.print('The computer plays at easy, medium or best.');
      this.match = new Match({ ...options, computer: mark, level });
    } else {
      this.match = new Match({ ...options, [`player${mark}`]: line });
    }
    this.unnamed.shift();
    if (this.unnamed.length === 0) this.drawBoard();
  }

  private takeMove(line: string): void {
    const example = 'Type a row and a column, such as 2 3.';
    const numbers = readWholeNumbers(line);
    if (!numbers)
      return this.print(`"${plainLine(line, 24)}" is not two whole numbers. ${example}`);
    if (numbers.length === 0) return this.print(example);
    if (numbers.length !== 2) {
      return this.print(`That is ${count(numbers.length, 'number')}, not two. ${example}`);
    }
    const cell = { row: numbers[0]! - 1, column: numbers[1]! - 1 };
    const refusal = this.match.refusal(cell);
    if (refusal) this.print(refusal);
    else this.place(cell);
  }

  private place(cell: Cell): void {
    const side = this.sideToMove();
    this.match.place(cell);
    this.drawBoard();
    if (this.isOver()) this.print(this.match.getWinner() ? `${side} wins!` : "It's a tie.");
  }

  private sideToMove(): string {
    const mark = this.match.getTurn();
    return `${this.match.nameOf(mark)} [${mark}]`;
  }

  private drawBoard(): void {
    const { rows, columns, moves } = this.match.getPosition();
    if (rows <= MOST_RULED_ROWS && columns <= MOST_RULED_COLUMNS) {
      return this.print(`\n${this.match.getBoard().toString()}\n`);
    }
    this.print(`\n${drawCompactly(this.match)}`);
    const labels = moves.map(
      ({ row, column }, turn) => `${markOfTurn(turn)} ${row + 1} ${column + 1}`,
    );
    if (labels.length > 0) this.print(`Last moves: ${labels.slice(-4).join(', ')}.`);
  }
}
