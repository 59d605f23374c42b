// All that the host and the pages say to each other.

import type { Point, Rectangle, Size, Step } from './domain/geometry';
import type { Button } from './domain/input/buttons';
import type { Records, Results } from './domain/records';
import type { Flag, FoundSheet } from './domain/sheet/editing/notes';
import type { ImageInfo } from './domain/sheet/image/probeImage';
import type { Animation, Frame, Grid, Sheet } from './domain/sheet/sheet';
import type { Heading } from './domain/sprite/ISprite';
import type { Mode } from './domain/sprite/mode';
import type { Status } from './domain/ticTacToe/Match';
import type { CellValue, Hint, LosingMove } from './domain/ticTacToe/opponent/opponent';
import type { BoardShape, Cell, Level, Mark } from './domain/ticTacToe/position';
import type { Score } from './domain/ticTacToe/Series';

export const GAMES = ['dots', 'ticTacToe', 'sprite'] as const;
export type GameName = (typeof GAMES)[number];

// A game's state is what its commands resolve to. Its view is what its page draws.

export interface DotsState {
  readonly text: string;
  readonly moves: number;
  readonly won: boolean;
  readonly player: Point & { readonly collectedDots: number };
  readonly dots: readonly (Point & { readonly exists: boolean })[];
  readonly puzzle?: {
    readonly number: number;
    readonly terrain: readonly string[];
    readonly par: number;
  };
}

export interface DotsView extends DotsState {
  readonly winningMove?: number;
  readonly isStuck: boolean;
  /** The number of today's puzzle. */
  readonly today: number;
  /** How many moves each unfinished puzzle other than this one has. */
  readonly unfinished: Readonly<Record<number, number>>;
  /** What `dots.resume` would bring back. */
  readonly lastLeft?: { readonly puzzle?: number; readonly moves: number };
  readonly lesson?: string;
  readonly hint?: Step;
  /** The step that a wall has just blocked. */
  readonly blocked?: Step;
  readonly records: Records['puzzles'];
}

export interface TicTacToeState extends BoardShape {
  readonly board: readonly string[];
  readonly turn: Mark;
  readonly status: Status;
  readonly winner?: Mark;
  readonly players: Readonly<Record<Mark, string>>;
  readonly score: Score;
  /** Counted from 1, as in commands. */
  readonly cursor: Cell;
  readonly computer?: Mark;
  readonly level?: Level;
}

/** What the computer has worked out about the position on the board. */
export interface Advice {
  readonly hint?: Hint;
  readonly isFindingHint?: boolean;
  readonly values?: readonly CellValue[];
  readonly losingMove?: LosingMove;
}

export interface TicTacToeView extends TicTacToeState, Advice {
  readonly moves: readonly Cell[];
  readonly winningCells: readonly Cell[];
  /** The names as they were typed, for the next New Game. */
  readonly givenNames: Partial<Record<Mark, string>>;
  /** Undefined on a board too large for it. */
  readonly showsOverlay?: boolean;
  /** Against this level: on this board, and from before results were kept by board. */
  readonly record?: { readonly onBoard: Results; readonly older: Results };
  /** What `ticTacToe.resume` would bring back. */
  readonly lastLeft?: BoardShape & { readonly moves: number; readonly score: Score };
}

export interface SpriteState {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly animation: string;
  readonly frames: readonly (Rectangle & { readonly page: number })[];
  readonly animations: readonly Animation[];
  /** What is wrong with a previewed rectangle, or no longer fits the image. */
  readonly flags: readonly string[];
}

export const BACKDROPS = ['theme', 'checkers', 'sky', 'black', 'white'] as const;

export interface Look {
  readonly speed: number;
  /** Screen pixels to a pixel of the art; 0 fits the stage. */
  readonly scale: number;
  readonly backdrop: (typeof BACKDROPS)[number];
}

export interface SpriteView extends Sheet, Look {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly animation: string;
  /** Indexes of the frames on stage: the whole animation, or the one pose. */
  readonly onStage: readonly number[];
  readonly faces: Heading;
  /** The file being read, while that takes long. */
  readonly reading?: string;
  /** Jobs that the host still waits for, whose pictures may be shown next. */
  readonly pendingJobs?: readonly number[];
  /** Absent for the mascot. */
  readonly sheet?: SheetView;
}

export interface SheetView extends Omit<FoundSheet, keyof Sheet> {
  readonly name: string;
  /** The job whose pictures these frames lie in; absent until they have been decoded. */
  readonly job?: number;
  /** Frames from this index on are only previewed. */
  readonly frameCount: number;
  readonly picks: readonly number[];
  readonly preview: readonly number[];
  readonly flags: readonly Flag[];
  readonly isOwnAnimation: boolean;
  readonly hasOwnGrid: boolean;
  readonly hasOwnBackground: boolean;
  readonly canUndo: boolean;
}

export interface Views {
  dots: DotsView;
  ticTacToe: TicTacToeView;
  sprite: SpriteView;
}

/** Images for a page to decode and keep, and to find the frames of unless `frames` gives them. */
export interface SheetJob {
  readonly id: number;
  readonly images: readonly { name: string; bytes: Uint8Array; info: ImageInfo }[];
  readonly frames?: readonly Frame[];
  readonly grid?: Grid;
  /** Undefined leaves the background to be detected. */
  readonly colours?: readonly number[];
}

export interface SheetReading extends Sheet {
  readonly sizes: readonly Size[];
  readonly grid?: Grid;
  readonly background: readonly number[];
}

export interface Binding {
  readonly command: string;
  readonly args?: unknown;
  /** The command's title, on a binding that the user has made. */
  readonly title?: string;
}

export interface Controls {
  readonly keys: readonly (readonly [string, Binding])[];
  readonly buttons: readonly (readonly [Button, Binding])[];
}

export interface Notice {
  /** Tells a repeated notice from one that merely still stands. */
  readonly id: number;
  readonly text: string;
  readonly isError: boolean;
}

/** What a page would lose when its tab is covered, such as a half-typed name. The host holds it. */
export type PageMemory = Readonly<Record<string, unknown>>;

export type HostMessage<View = Views[GameName]> =
  | { type: 'view'; view: View; notice?: Notice; memory?: PageMemory }
  | { type: 'controls'; controls: Controls }
  | { type: 'step'; by: number }
  | { type: 'readSheet'; job: SheetJob }
  | { type: 'encodePng'; id: number; job: number; page: number };

export type PageMessage =
  | { type: 'ready'; reducedMotion: boolean }
  | { type: 'motion'; reducedMotion: boolean }
  | { type: 'focus'; focused: boolean }
  | { type: 'key'; key: string }
  | { type: 'button'; button: Button }
  | { type: 'command'; command: string; args?: unknown }
  | { type: 'remember'; name: string; value?: unknown }
  | { type: 'sheetRead'; id: number; reading: SheetReading }
  | { type: 'pngEncoded'; id: number; bytes: Uint8Array }
  | { type: 'failed'; id: number; cause: string };
