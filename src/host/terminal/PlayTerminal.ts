import * as vscode from 'vscode';
import { chooseMove } from '../../domain/ticTacToe/opponent/opponent';
import { Play } from '../../domain/ticTacToe/Play';
import { isAbort } from '../interruptions';
import { randomSeed, type SetUp } from '../ticTacToe/GameInPlay';
import { think } from '../ticTacToe/think';
import { LineEditor } from './LineEditor';

/** Runs a `Play` in a VS Code terminal. */
export class PlayTerminal implements vscode.Pseudoterminal {
  private readonly written = new vscode.EventEmitter<string>();
  private readonly closed = new vscode.EventEmitter<void>();
  readonly onDidWrite = this.written.event;
  readonly onDidClose = this.closed.event;

  private readonly editor = new LineEditor((data) => this.written.fire(data));
  private readonly closing = new AbortController();
  private readonly play: Play;
  private readonly seed: number;
  /** Typed or pasted, and waiting for the computer to move. */
  private typedAhead: string[] = [];

  constructor({ seed = randomSeed(), ...options }: SetUp) {
    this.seed = seed;
    this.play = new Play(
      (text) => this.written.fire(`${text}\n`.replaceAll('\n', '\r\n')),
      options,
    );
  }

  open(dimensions: vscode.TerminalDimensions | undefined): void {
    if (dimensions) this.setDimensions(dimensions);
    this.written.fire('Ctrl+C leaves the game.\r\n');
    this.play.start();
    this.proceed();
  }

  setDimensions({ columns }: vscode.TerminalDimensions): void {
    this.editor.columns = columns;
  }

  handleInput(data: string): void {
    const keys = LineEditor.split(data);
    if (keys.includes('\x03') || (this.play.isOver() && data === '\r')) return this.end();
    this.typedAhead = this.typedAhead.concat(keys);
    this.readTypedAhead();
  }

  close(): void {
    this.closing.abort();
    this.written.dispose();
    this.closed.dispose();
  }

  /** VS Code does not call `close` for a terminal that ends by itself. */
  private end(): void {
    this.closed.fire();
    this.close();
  }

  private readTypedAhead(): void {
    let read = 0;
    for (const key of this.typedAhead) {
      if (this.play.isOver() || this.play.isComputersTurn()) break;
      read++;
      const typed = this.editor.type(key);
      if (typed === 'interrupt') return this.end();
      if (typed === 'edit') continue;
      this.play.enter(typed.line);
      this.proceed();
    }
    this.typedAhead = this.play.isOver() ? [] : this.typedAhead.slice(read);
  }

  private proceed(): void {
    if (this.play.isOver()) this.written.fire('Press Enter to close.');
    else if (this.play.isComputersTurn()) void this.letComputerMove();
    else this.editor.begin(this.play.getPrompt());
  }

  private async letComputerMove(): Promise<void> {
    const match = this.play.getMatch();
    try {
      await think(
        (isOutOfTime) => chooseMove(match.getPosition(), match.level, this.seed, isOutOfTime),
        (cell) => {
          this.play.playForComputer(cell);
          this.proceed();
          this.readTypedAhead();
        },
        this.closing.signal,
      );
    } catch (error) {
      if (!isAbort(error)) throw error;
    }
  }
}
