import * as v from 'valibot';
import { tidyName } from '../../domain/ticTacToe/Match';
import { LEVELS, MARKS } from '../../domain/ticTacToe/position';
import { fields, oneOf, step, text, wholeNumber, yesOrNo } from '../schemas';
import { ALWAYS, NEVER, type CommandSpecs } from './CommandSpec';

export const playerName = v.pipe(text, v.transform(tidyName));

/** The board's own constructor checks the sizes. */
export const matchOptions = fields({
  rows: v.optional(wholeNumber),
  columns: v.optional(wholeNumber),
  winLength: v.optional(wholeNumber),
  playerX: v.optional(playerName),
  playerO: v.optional(playerName),
  computer: v.optional(oneOf(MARKS)),
  level: v.optional(oneOf(LEVELS)),
});
const setUp = fields({
  ...matchOptions.entries,
  seed: v.optional(wholeNumber),
  keepScore: v.optional(yesOrNo),
});

export const TIC_TAC_TOE_COMMANDS = {
  'ticTacToe.newGame': {
    title: 'Tic-tac-toe: New Game…',
    argument: setUp,
    palette: ALWAYS,
    note: 'Starts a series at 0–0, or with `keepScore` at the points that these two last had. With no argument it offers presets and keeps names and points; `{}` is 3×3 for two people. The level is `"medium"` by default',
  },
  'ticTacToe.place': {
    title: 'Tic-tac-toe: Place Mark…',
    argument: fields({ row: wholeNumber, column: wholeNumber }),
    palette: ALWAYS,
    note: "Like `newGame`, resolves after the computer's reply. Rejects after the end and while the computer thinks",
  },
  'ticTacToe.moveCursor': {
    title: 'Tic-tac-toe: Move Cursor…',
    argument: step,
    palette: NEVER,
    keyBehaviour: 'repeats',
  },
  'ticTacToe.placeAtCursor': { title: 'Tic-tac-toe: Place at Cursor' },
  'ticTacToe.undo': { title: 'Tic-tac-toe: Undo', note: "Back to a person's previous turn" },
  'ticTacToe.rematch': {
    title: 'Tic-tac-toe: Rematch',
    note: 'The same sides again, keeping the score',
  },
  'ticTacToe.resume': {
    title: 'Tic-tac-toe: Resume Unfinished Game',
    note: 'Changes places with the unfinished game that was last left, with its moves, names and score',
  },
  'ticTacToe.swapSides': {
    title: 'Tic-tac-toe: Swap Sides',
    note: 'Names and points stay with the players. Like the next two, refused in mid-game',
  },
  'ticTacToe.nextBoard': {
    title: 'Tic-tac-toe: Next Board',
    note: 'The next preset, keeping the score',
  },
  'ticTacToe.nextOpponent': {
    title: 'Tic-tac-toe: Next Opponent',
    note: 'With the same names. Each pair of players keeps its own points',
  },
  'ticTacToe.hint': {
    title: 'Tic-tac-toe: Hint',
    note: 'Moves the cursor there, and resolves to `{row, column, outcome}`: `"win"`, `"draw"` or `"loss"` for the side to move where proven, else `"unknown"`. Rejects if the game changes first',
  },
  'ticTacToe.toggleOverlay': {
    title: 'Tic-tac-toe: Toggle Outcomes Overlay',
    note: "Each free cell's outcome, on boards of up to 16 cells",
  },
} as const satisfies CommandSpecs;

export const TERMINAL_COMMANDS = {
  'ticTacToe.playInTerminal': {
    title: 'Tic-tac-toe: Play in Terminal',
    argument: setUp,
    palette: ALWAYS,
    keyBehaviour: 'leaves',
    note: '[In text](terminal.md); opens no panel',
  },
  'ticTacToe.chooseBoardInTerminal': {
    title: 'Tic-tac-toe: Choose a Board for the Terminal…',
    palette: ALWAYS,
    note: 'The same, after asking for the board',
  },
} as const satisfies CommandSpecs;
