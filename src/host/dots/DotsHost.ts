import * as v from 'valibot';
import { MAX_PUZZLE } from '../../domain/dots/puzzles/puzzle';
import { Round } from '../../domain/dots/Round';
import { clamp, STEPS, type Step } from '../../domain/geometry';
import { firstUnsolved, puzzleEntry } from '../../domain/records';
import type { DotsState, DotsView } from '../../protocol';
import type { Arcade } from '../Arcade';
import { GameHost } from '../GameHost';
import { askNumbers } from '../prompts';
import { argument, fields, step, wholeNumber } from '../schemas';
import { askPuzzle, todaysPuzzle } from './askPuzzle';
import { puzzleNumber, puzzleRound, reviveRound, saveRound } from './savedRound';

const start = fields({ x: v.optional(wholeNumber, 0), y: v.optional(wholeNumber, 0) });
const place = fields({ x: wholeNumber, y: wholeNumber });
const numbered = fields({ number: puzzleNumber });
const MOVES = { Up: STEPS.up, Down: STEPS.down, Left: STEPS.left, Right: STEPS.right };

export class DotsHost extends GameHost<'dots'> {
  private round: Round;
  /** What the last action had to say about the position; the next one clears it. */
  private remark: Pick<DotsView, 'hint' | 'blocked'> = {};

  constructor(arcade: Arcade) {
    super('dots', arcade);
    this.round = arcade.store.load(this.name, reviveRound) ?? new Round({ x: 0, y: 0 });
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
    return {
      ...this.getState(),
      ...this.remark,
      winningMove: this.round.getWinningMove(),
      isStuck: puzzle !== undefined && this.round.solution() === undefined,
      isDaily: puzzle?.number === todaysPuzzle(),
      lesson: puzzle?.lesson,
      records: this.arcade.records.get().puzzles,
    };
  }

  protected getSaved(): unknown {
    return saveRound(this.round);
  }

  /** A bump is shown once; a later drawing, as for a refusal, must not repeat it. */
  protected override draw(): void {
    super.draw();
    this.remark = { hint: this.remark.hint };
  }

  private addMoves(): void {
    this.addAction('newGame', {
      read: (given) => argument(start, given ?? {}),
      act: (position) => this.play(new Round(position)),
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
    for (const action of ['undo', 'restart'] as const) {
      this.addAction(action, {
        act: () => {
          this.round[action]();
          this.remark = {};
        },
      });
    }
  }

  private addPuzzles(): void {
    this.addAction('playPuzzle', {
      ask: async () => askPuzzle(await this.arcade.records.refresh()),
      read: (given) => argument(numbered, given),
      act: ({ number }) => this.play(puzzleRound(number)),
    });
    this.addAction('nextPuzzle', { act: () => this.playNeighbour(1) });
    this.addAction('previousPuzzle', { act: () => this.playNeighbour(-1) });
    this.addAction('dailyPuzzle', { act: () => this.play(puzzleRound(todaysPuzzle())) });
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
      if (neighbour !== number) this.play(puzzleRound(neighbour));
      return undefined;
    }
    const { records } = this.arcade;
    const playFirstUnsolved = (): void => this.play(puzzleRound(firstUnsolved(records.get())));
    // An open page has had the records read, and its next key must find the puzzle there.
    if (!records.wasRead) return records.refresh().then(playFirstUnsolved);
    playFirstUnsolved();
    return undefined;
  }

  private play(round: Round): void {
    this.round = round;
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
