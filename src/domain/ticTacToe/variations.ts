// Set-ups one step away from the current one: how a gamepad, which cannot fill in a form, gets to them.

import { cycle } from '../cycle';
import type { Match, MatchOptions } from './Match';
import { LEVELS } from './position';
import { presetIndexOf, PRESETS } from './presets';

export function withNextBoard(match: Match): MatchOptions {
  const next = PRESETS[(presetIndexOf(match.getPosition()) + 1) % PRESETS.length];
  return { ...match.options, ...next?.shape };
}

/** Two people, then each level of the computer, and round again. */
export function withNextOpponent(match: Match): MatchOptions {
  const { computer } = match.options;
  const level = cycle([undefined, ...LEVELS], computer && match.level);
  const side = computer ?? 'O';
  return { ...match.options, [`player${side}`]: undefined, computer: level && side, level };
}

export function withSidesSwapped({ options }: Match): MatchOptions {
  const computer = options.computer && (options.computer === 'X' ? 'O' : 'X');
  return { ...options, playerX: options.playerO, playerO: options.playerX, computer };
}
