import { STEPS } from '../../domain/geometry';
import type { Button } from '../../domain/input/buttons';
import { MODE_FACTS, MODES } from '../../domain/sprite/mode';
import type { CommandName } from '../../protocol/commands/table';
import type { GameName } from '../../protocol/games';
import { modeCommandName } from '../../protocol/sprite';

export type ControlRow = readonly [
  command: CommandName,
  keys: string[],
  button?: Button,
  args?: object,
];

const EVERY_GAME: ControlRow[] = [
  ['quit', ['q'], 'Start'],
  ['nextGame', [], 'Back'],
];

function modeRow(mode: (typeof MODES)[number]): ControlRow {
  const { key, button } = MODE_FACTS[mode];
  return [modeCommandName(mode), [key], button];
}

export const DEFAULT_CONTROLS: Record<GameName, readonly ControlRow[]> = {
  dots: [
    ['dots.moveUp', ['arrowup', 'w'], 'Up'],
    ['dots.moveLeft', ['arrowleft', 'a'], 'Left'],
    ['dots.moveDown', ['arrowdown', 's'], 'Down'],
    ['dots.moveRight', ['arrowright', 'd'], 'Right'],
    ['dots.undo', ['u'], 'B'],
    ['dots.restart', ['r'], 'Y'],
    ['dots.hint', ['h'], 'X'],
    ['dots.nextPuzzle', ['n'], 'RB'],
    ['dots.previousPuzzle', ['b'], 'LB'],
    ['dots.dailyPuzzle', ['t'], 'RT'],
    ['dots.newGame', ['c'], 'LT'],
    ['dots.playPuzzle', ['p']],
    ['dots.resume', ['g'], 'LS'],
    ['dots.copyResult', ['y'], 'RS'],
    ...EVERY_GAME,
  ],
  ticTacToe: [
    ['ticTacToe.moveCursor', ['arrowup', 'w'], 'Up', STEPS.up],
    ['ticTacToe.moveCursor', ['arrowleft', 'a'], 'Left', STEPS.left],
    ['ticTacToe.moveCursor', ['arrowdown', 's'], 'Down', STEPS.down],
    ['ticTacToe.moveCursor', ['arrowright', 'd'], 'Right', STEPS.right],
    ['ticTacToe.placeAtCursor', ['enter', 'space'], 'A'],
    ['ticTacToe.undo', ['u'], 'B'],
    ['ticTacToe.rematch', ['r'], 'Y'],
    ['ticTacToe.hint', ['h'], 'X'],
    ['ticTacToe.toggleOverlay', ['o'], 'LT'],
    ['ticTacToe.newGame', ['n']],
    ['ticTacToe.nextBoard', [], 'LB'],
    ['ticTacToe.nextOpponent', [], 'RB'],
    ['ticTacToe.swapSides', ['x'], 'RT'],
    ['ticTacToe.resume', ['g'], 'LS'],
    ...EVERY_GAME,
  ],
  sprite: [
    ...MODES.map(modeRow),
    ['sprite.previousAnimation', ['arrowup'], 'Up'],
    ['sprite.stepBack', ['arrowleft'], 'Left'],
    ['sprite.nextAnimation', ['arrowdown'], 'Down'],
    ['sprite.stepForward', ['arrowright'], 'Right'],
    ['sprite.togglePause', ['space'], 'RB'],
    ...EVERY_GAME,
  ],
};
