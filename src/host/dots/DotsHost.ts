import * as vscode from 'vscode';
import { dayBefore, endsStreak, isInTime, streakAt } from '../../domain/dots/daily';
import { MAX_PUZZLE } from '../../domain/dots/puzzles/puzzle';
import { resultLine } from '../../domain/dots/resultLine';
import { Round } from '../../domain/dots/Round';
import { puzzleRound, Rounds } from '../../domain/dots/Rounds';
import { clamp, STEPS, type Step } from '../../domain/geometry';
import { bestOn, firstUnsolved, winEntry, type Records } from '../../domain/records';
import type { DOTS_COMMANDS } from '../../protocol/commands/dots';
import type { DotsState, DotsView } from '../../protocol/dots';
import { isArrival, type PageMessage } from '../../protocol/messages';
import type { Arcade } from '../Arcade';
import type { Actions, Handlers } from '../commands/CommandRunner';
import { GameHost } from '../GameHost';
import type { GameWebview } from '../panels/GameWebview';
import { askNumbers, askStep } from '../prompts';
import { askPuzzle } from './askPuzzle';
import { now } from './now';
import { DOTS_VERSION, reviveRounds, saveRounds } from './savedRounds';

export class DotsHost extends GameHost<'dots'> {
  private rounds: Rounds;
  /** A hint or a blocked step, to show until the position changes. */
  private feedback: Pick<DotsView, 'hint' | 'blocked'> = {};
  /** A page left open overnight is drawn again when the user comes back to it. */
  private drawnDay = now().today;

  constructor(arcade: Arcade) {
    super('dots', arcade);
    this.rounds = this.load() ?? new Rounds();
    arcade.storage.follow(this.name, () => {
      this.change(() => (this.rounds = this.load() ?? this.rounds));
      this.draw();
    });
    arcade.storage.records.onDidChange(() => this.draw());
  }

  getHandlers(): Handlers<typeof DOTS_COMMANDS> {
    return this.runner.handlersFor(this.getActions());
  }

  /** The state has the streak, which is in the records. */
  override prepare(): Promise<void> | undefined {
    return this.arcade.storage.records.whenRead();
  }

  getState(): DotsState {
    const game = this.round.getGame();
    const { puzzle } = this.round;
    return {
      text: game.toString(),
      moves: this.round.getMoves().length,
      won: game.isWon(),
      player: { ...this.round.getPosition(), collectedDots: game.getPlayer().getCollectedDots() },
      dots: game
        .getDots()
        .map((dot) => ({ x: dot.getX(), y: dot.getY(), exists: dot.doesExist() })),
      streak: streakAt(now(), this.rounds.getOpenedDays(), this.records.days),
      ...(puzzle && {
        puzzle: { number: puzzle.number, terrain: [...puzzle.terrain], par: puzzle.par },
      }),
    };
  }

  protected getView(): DotsView {
    const { puzzle } = this.round;
    const { records } = this;
    const { today } = now();
    const left = this.rounds.getLastLeft();
    const unfinished = [...this.rounds.getUnfinished()];
    return {
      ...this.getState(),
      ...this.feedback,
      winningMove: this.round.getWinningMove(),
      isStuck: puzzle !== undefined && this.round.solution() === undefined,
      today,
      isTodaySolved: records.days.has(today),
      isOnStreak:
        puzzle !== undefined &&
        (puzzle.number === today || endsStreak(puzzle.number, today, records.days)),
      unfinished: Object.fromEntries(
        unfinished.map(([number, { moves }]) => [number, moves.length]),
      ),
      lastLeft: left && { puzzle: left.puzzle?.number, moves: left.getMoves().length },
      lesson: puzzle?.lesson,
      best: puzzle && bestOn(records, puzzle),
      records: records.puzzles,
    };
  }

  protected save(): Promise<void> {
    this.rounds.noteDay(now().today);
    return this.arcade.storage.store.save(this.name, saveRounds(this.rounds), DOTS_VERSION);
  }

  protected onPageMessage(_webview: GameWebview, message: PageMessage): void {
    if (!isArrival(message)) return;
    this.arcade.storage.refresh();
    if (this.drawnDay !== now().today) this.draw();
  }

  /** A bump is shown once; a later drawing, as for a refusal, must not repeat it. */
  protected override draw(): void {
    this.drawnDay = now().today;
    super.draw();
    this.feedback = { hint: this.feedback.hint };
  }

  private get round(): Round {
    return this.rounds.getCurrent();
  }

  private get records(): Records {
    return this.arcade.storage.records.get();
  }

  private load(): Rounds | undefined {
    return this.arcade.storage.store.load(this.name, reviveRounds, DOTS_VERSION);
  }

  private getActions(): Actions<typeof DOTS_COMMANDS> {
    return {
      'dots.newGame': { act: (start) => this.change(() => this.rounds.play(new Round(start))) },
      'dots.move': {
        ask: () => askStep('2 -1'),
        act: (by) => this.move(by),
      },
      // A click names its cell, not a distance, which an earlier move still on its way would spoil.
      'dots.moveTo': {
        ask: () => askNumbers('Move to which cell?', ['x', 'y'], '3 3'),
        act: ({ x, y }) => {
          const from = this.round.getPosition();
          this.move({ dx: x - from.x, dy: y - from.y });
        },
      },
      'dots.moveUp': { act: () => this.move(STEPS.up) },
      'dots.moveDown': { act: () => this.move(STEPS.down) },
      'dots.moveLeft': { act: () => this.move(STEPS.left) },
      'dots.moveRight': { act: () => this.move(STEPS.right) },
      'dots.undo': { act: () => this.change(() => this.round.undo()) },
      'dots.restart': { act: () => this.change(() => this.rounds.restart()) },
      'dots.resume': { act: () => this.change(() => this.rounds.resume()) },
      'dots.playPuzzle': {
        ask: async () => ({
          number: await askPuzzle(
            await this.arcade.storage.records.refresh(),
            this.rounds,
            now().today,
          ),
          keepMoves: true,
        }),
        act: ({ number, keepMoves }) => {
          if (keepMoves) this.continuePuzzle(number);
          else this.change(() => this.rounds.play(puzzleRound(number)));
        },
      },
      'dots.nextPuzzle': { act: () => this.playNeighbour(1) },
      'dots.previousPuzzle': { act: () => this.playNeighbour(-1) },
      'dots.dailyPuzzle': { act: () => this.continuePuzzle(now().today) },
      'dots.hint': {
        act: () => {
          const [hint] = this.round.solution() ?? [];
          this.feedback = { hint };
          return hint ? { ...hint } : null;
        },
      },
      'dots.copyResult': {
        act: () => {
          const { puzzle } = this.round;
          const moves = this.round.getWinningMove();
          const win = puzzle && moves ? { puzzle, moves } : undefined;
          // Another window may have solved today's puzzle.
          return this.arcade.storage.records
            .refresh()
            .then((records) => resultLine(win, records, now().today));
        },
        finish: async (_, line: string) => {
          await vscode.env.clipboard.writeText(line);
          this.page.showNotice(`Copied: ${line}`);
          return line;
        },
      },
    };
  }

  /** From the classic game or the daily puzzle, both ways lead to the first unsolved one. */
  private playNeighbour(by: number): void {
    const number = this.round.puzzle?.number;
    const { today } = now();
    if (number === undefined || number === today) {
      return this.continuePuzzle(firstUnsolved(this.records));
    }
    if (by > 0 && number === dayBefore(today)) return this.continuePuzzle(today);
    const neighbour = clamp(number + by, 1, MAX_PUZZLE);
    if (neighbour !== number) this.continuePuzzle(neighbour);
  }

  private continuePuzzle(number: number): void {
    this.change(() => this.rounds.continuePuzzle(number));
  }

  /** For a change of position, after which a hint no longer holds. */
  private change(edit: () => void): void {
    edit();
    this.feedback = {};
  }

  private move(by: Step): void {
    const wasWon = this.round.getGame().isWon();
    this.feedback = this.round.move(by) ? {} : { blocked: by };
    const { puzzle } = this.round;
    const moves = this.round.getWinningMove();
    // Only the winning move counts: walking on, on another day, solves nothing.
    if (!puzzle || !moves || wasWon) return;
    const inTime = isInTime(puzzle.number, now(), this.rounds.getOpenedDays());
    void this.arcade.storage.records.add(winEntry(puzzle, moves, inTime));
  }
}
