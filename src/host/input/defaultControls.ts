import { STEPS } from '../../domain/geometry';
import type { Button } from '../../domain/input/buttons';
import type { GameName } from '../../protocol/games';
import type { Binding } from '../../protocol/messages';

interface ControlTable {
  readonly keys: Readonly<Record<string, Binding>>;
  readonly buttons: Readonly<Partial<Record<Button, Binding>>>;
}

function run(name: string, args?: unknown): Binding {
  return { command: `sidecade.${name}`, args };
}

function steering(
  [up, down, left, right]: readonly [Binding, Binding, Binding, Binding],
  { withLetters } = { withLetters: true },
): ControlTable {
  return {
    keys: {
      ...{ arrowup: up, arrowleft: left, arrowdown: down, arrowright: right },
      ...(withLetters && { w: up, a: left, s: down, d: right }),
      q: run('quit'),
    },
    buttons: {
      ...{ Up: up, Down: down, Left: left, Right: right },
      Start: run('quit'),
      Back: run('nextGame'),
    },
  };
}

/** Each row is a command, its key and its button. */
function withActions(
  base: ControlTable,
  game: GameName,
  rows: readonly (readonly [string, string?, Button?])[],
): ControlTable {
  const [keys, buttons] = [{ ...base.keys }, { ...base.buttons }];
  for (const [name, key, button] of rows) {
    if (key) keys[key] = run(`${game}.${name}`);
    if (button) buttons[button] = run(`${game}.${name}`);
  }
  return { keys, buttons };
}

const cursor = (direction: keyof typeof STEPS): Binding =>
  run('ticTacToe.moveCursor', STEPS[direction]);

export const DEFAULT_CONTROLS: Record<GameName, ControlTable> = {
  dots: withActions(
    steering([
      run('dots.moveUp'),
      run('dots.moveDown'),
      run('dots.moveLeft'),
      run('dots.moveRight'),
    ]),
    'dots',
    [
      ['undo', 'u', 'B'],
      ['restart', 'r', 'Y'],
      ['hint', 'h', 'X'],
      ['nextPuzzle', 'n', 'RB'],
      ['previousPuzzle', 'b', 'LB'],
      ['dailyPuzzle', 't', 'RT'],
      ['newGame', 'c', 'LT'],
      ['playPuzzle', 'p'],
      ['resume', 'z', 'LS'],
    ],
  ),
  ticTacToe: withActions(
    steering([cursor('up'), cursor('down'), cursor('left'), cursor('right')]),
    'ticTacToe',
    [
      ['placeAtCursor', 'enter', 'A'],
      ['placeAtCursor', 'space'],
      ['undo', 'u', 'B'],
      ['rematch', 'r', 'Y'],
      ['hint', 'h', 'X'],
      ['toggleOverlay', 'o', 'LT'],
      ['newGame', 'n'],
      ['nextBoard', undefined, 'LB'],
      ['nextOpponent', undefined, 'RB'],
      ['swapSides', 'x', 'RT'],
      ['resume', 'z', 'LS'],
    ],
  ),
  sprite: withActions(
    steering(
      [
        run('sprite.previousAnimation'),
        run('sprite.nextAnimation'),
        run('sprite.stepBack'),
        run('sprite.stepForward'),
      ],
      { withLetters: false },
    ),
    'sprite',
    [
      ['showStill', 'w', 'A'],
      ['showAnimated', 'e', 'B'],
      ['showFloating', 'r', 'X'],
      ['showRunning', 't', 'Y'],
      ['togglePause', 'space', 'RB'],
    ],
  ),
};
