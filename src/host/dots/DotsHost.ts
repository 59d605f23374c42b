import * as v from 'valibot';
import { MAX_PUZZLE } from '../../domain/dots/puzzles/puzzle';
import { Round } from '../../domain/dots/Round';
import { puzzleRound, Rounds } from '../../domain/dots/Rounds';
import { clamp, STEPS, type Step } from '../../domain/geometry';
import { firstUnsolved, puzzleEntry } from '../../domain/records';
import type { DotsState, DotsView } from '../../protocol/dots';
import { argument, fields, step, wholeNumber, yesOrNo } from '../../protocol/schemas';
import type { Arcade } from '../Arcade';
import { GameHost } from '../GameHost';
import { askNumbers } from '../prompts';
import { askPuzzle, todaysPuzzle } from './askPuzzle';
import { DOTS_VERSION, puzzleNumber, reviveRounds, saveRounds } from './savedRounds';

const start = fields({ x: v.optional(wholeNumber, 0), y: v.optional(wholeNumber, 0) });
const place = fields({ x: wholeNumber, y: wholeNumber });
const numbered = fields({ number: puzzleNumber, keepMoves: v.optional(yesOrNo, false) });
const MOVES = { Up: STEPS.up, Down: STEPS.down, Left: STEPS.left, Right: STEPS.right };

export class DotsHost extends GameHost<'dots'> {
  protected override readonly savedVersion = DOTS_VERSION;
  private rounds: Rounds;
  /** What the last action had to say about the position; the next one clears it. */
  private remark: Pick<DotsView, 'hint' | 'blocked'> = {};

  constructor(arcade: Arcade) {
    super('dots', arcade);
    this.rounds = this.load() ?? new Rounds();
    arcade.storage.follow(this.name, () => {
      this.change(() => (this.rounds = this.load() ?? this.rounds));
      this.draw();
    });
    this.followRecords();
    this.addMoves();
    this.addPuzzles();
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
      ...(puzzle && {
        puzzle: { number: puzzle.number, terrain: [...puzzle.terrain], par: puzzle.par },
      }),
    };
  }

  protected getView(): DotsView {
    const { puzzle } = this.round;
    const left = this.rounds.getLastLeft();
    const unfinished = [...this.rounds.getUnfinished()];
    return {
      ...this.getState(),
      ...this.remark,
      winningMove: this.round.getWinningMove(),
      isStuck: puzzle !== undefined && this.round.solution() === undefined,
      today: todaysPuzzle(),
      unfinished: Object.fromEntries(unfinished.map(([number, { length }]) => [number, length])),
      lastLeft: left && { puzzle: left.puzzle?.number, moves: left.getMoves().length },
      lesson: puzzle?.lesson,
      records: this.arcade.records.get().puzzles,
    };
  }

  protected getSaved(): unknown {
    return saveRounds(this.rounds);
  }

  /** A bump is shown once; a later drawing, as for a refusal, must not repeat it. */
  protected override draw(): void {
    super.draw();
    this.remark = { hint: this.remark.hint };
  }

  private get round(): Round {
    return this.rounds.getCurrent();
  }

  private load(): Rounds | undefined {
    return this.arcade.store.load(this.name, reviveRounds, DOTS_VERSION);
  }

  private addMoves(): void {
    this.addAction('newGame', {
      read: (given) => argument(start, given ?? {}),
      act: (position) => this.change(() => this.rounds.play(new Round(position))),
    });
    this.addAction('move', {
      ask: () => askNumbers('Move how far right and how far down?', ['dx', 'dy'], '2 -1'),
      read: (given) => argument(step, given),
      act: (by) => this.move(by),
    });
    // A click names its cell, not a distance, which an earlier move still on its way would spoil.
    this.addAction('moveTo', {
      ask: () => askNumbers('Move to which cell?', ['x', 'y'], '3 3'),
      read: (given) => argument(place, given),
      act: ({ x, y }) => {
        const from = this.round.getPosition();
        this.move({ dx: x - from.x, dy: y - from.y });
      },
    });
    for (const [direction, by] of Object.entries(MOVES)) {
      this.addAction(`move${direction}`, { act: () => this.move(by) });
    }
    this.addAction('undo', { act: () => this.change(() => this.round.undo()) });
    this.addAction('restart', { act: () => this.change(() => this.rounds.restart()) });
    this.addAction('resume', { act: () => this.change(() => this.rounds.resume()) });
  }

  private addPuzzles(): void {
    this.addAction('playPuzzle', {
      ask: async () => ({
        number: await askPuzzle(await this.arcade.records.refresh(), this.rounds),
        keepMoves: true,
      }),
      read: (given) => argument(numbered, given),
      act: ({ number, keepMoves }) => {
        if (keepMoves) this.continuePuzzle(number);
        else this.change(() => this.rounds.play(puzzleRound(number)));
      },
    });
    this.addAction('nextPuzzle', { act: () => this.playNeighbour(1) });
    this.addAction('previousPuzzle', { act: () => this.playNeighbour(-1) });
    this.addAction('dailyPuzzle', { act: () => this.continuePuzzle(todaysPuzzle()) });
    this.addAction('hint', {
      act: () => {
        const [hint] = this.round.solution() ?? [];
        this.remark = { hint };
        return hint ? { ...hint } : null;
      },
    });
  }

  /** From the classic game or the daily puzzle, both ways lead to the first unsolved one. */
  private playNeighbour(by: number): Promise<void> | undefined {
    const number = this.round.puzzle?.number;
    if (number !== undefined && number !== todaysPuzzle()) {
      const neighbour = clamp(number + by, 1, MAX_PUZZLE);
      if (neighbour !== number) this.continuePuzzle(neighbour);
      return undefined;
    }
    const { records } = this.arcade;
    const playFirstUnsolved = (): void => this.continuePuzzle(firstUnsolved(records.get()));
    // An open page has had the records read, and its next key must find the puzzle there.
    if (!records.wasRead) return records.refresh().then(playFirstUnsolved);
    playFirstUnsolved();
    return undefined;
  }

  private continuePuzzle(number: number): void {
    this.change(() => this.rounds.continuePuzzle(number));
  }

  /** For a change of position, after which a hint no longer holds. */
  private change(edit: () => void): void {
    edit();
    this.remark = {};
  }

  private move(by: Step): void {
    this.remark = this.round.move(by) ? {} : { blocked: by };
    const { puzzle } = this.round;
    const moves = this.round.getWinningMove();
    if (puzzle && moves)
      void this.arcade.records.add(puzzleEntry(puzzle.number, puzzle.par, moves));
  }
}
