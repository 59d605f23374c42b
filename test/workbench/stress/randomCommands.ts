import type { Random } from '../../../src/domain/Random';
import { GAMES } from '../../../src/protocol/games';
import { SHEET } from './Model';

/** A Sidecade command without its prefix, or `hide`, which covers every panel with a file. */
export type Command = [name: string, argument?: unknown];

const NONSENSE = [1.5, '2', null, 1e300, [], {}, true];

/** One command, or several to be run at once. */
export function randomStep(random: Random): Command[] {
  // Alone, since whatever closes its page cancels it.
  if (random.next() < 0.01) {
    return [['sprite.openSheet', { path: random.pick([SHEET.path, SHEET.path, 'missing.png']) }]];
  }
  const length = random.next() < 0.3 ? 2 + random.integer(9) : 1;
  return Array.from({ length }, () => spoilNowAndThen(randomCommand(random), random));
}

function randomCommand(random: Random): Command {
  const between = (least: number, most: number) => least + random.integer(most - least + 1);
  const side = () => random.pick([3, 3, 3, 3, 4, 4, 5, 19, 2, 20]);
  const opponent = () => ({
    computer: random.pick(['X', 'O']),
    level: 'easy',
    seed: between(0, 99),
  });
  const weighted: [number, () => Command][] = [
    [10, () => ['dots.newGame', { x: between(0, 3), y: between(0, 3) }]],
    [6, () => ['dots.playPuzzle', { number: between(0, 40) }]],
    [40, () => ['dots.move', { dx: between(-1, 1), dy: between(-1, 1) }]],
    [60, () => [`dots.move${random.pick(['Up', 'Down', 'Left', 'Right'])}`]],
    [12, () => ['dots.undo']],
    [3, () => ['dots.restart']],
    [8, () => ['ticTacToe.newGame', { rows: side(), columns: side() }]],
    [3, () => ['ticTacToe.newGame', { rows: side(), winLength: between(2, 5), ...opponent() }]],
    [100, () => ['ticTacToe.place', { row: between(1, 3), column: between(1, 3) }]],
    [20, () => ['ticTacToe.place', { row: between(0, 5), column: between(0, 5) }]],
    [12, () => ['ticTacToe.undo']],
    [3, () => ['ticTacToe.rematch']],
    [10, () => ['sprite.setMode', { mode: random.pick(['still', 'animated', 'running', 'fly']) }]],
    [10, () => [`sprite.${random.pick(['nextMode', 'togglePause'])}`]],
    [2, () => ['sprite.closeSheet']],
    [4, () => ['getState']],
    [2, () => [`${random.pick(GAMES)}.open`]],
    [2, () => ['quit', { game: random.pick([...GAMES, undefined, 'chess']) }]],
    [1, () => ['hide']],
  ];
  return random.pick(weighted.flatMap(([weight, make]) => Array(weight).fill(make)))();
}

function spoilNowAndThen([name, argument]: Command, random: Random): Command {
  if (!argument || random.next() > 0.1) return [name, argument];
  const field = random.pick([...Object.keys(argument).slice(0, 1), 'misspelt']);
  const spoilt = { ...(argument as object), [field]: random.pick(NONSENSE) };
  return [name, random.pick([spoilt, spoilt, 'text', 7])];
}
