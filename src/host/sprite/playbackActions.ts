import { cycle } from '../../domain/cycle';
import { MODES } from '../../domain/sprite/mode';
import { createModeCommands } from '../../domain/sprite/modeCommands';
import type { MODE_COMMANDS, PLAYBACK_COMMANDS } from '../../protocol/commands/sprite';
import { modeCommandName } from '../../protocol/sprite';
import type { Actions } from '../commands/CommandRunner';
import { askChoice } from '../prompts';
import type { Playback } from './Playback';

type PlaybackSpecs = typeof MODE_COMMANDS & typeof PLAYBACK_COMMANDS;

/** Every way to a mode, by key, button, click or palette, executes that mode's one command object. */
export function playbackActions(
  playback: Playback,
  step: (by: number) => void,
): Actions<PlaybackSpecs> {
  const commands = createModeCommands(playback);
  const showActions = Object.fromEntries(
    MODES.map((mode) => [modeCommandName(mode), { act: () => commands[mode].execute() }]),
  ) as Record<keyof typeof MODE_COMMANDS, { act(): void }>;
  return {
    ...showActions,
    'sprite.setMode': {
      ask: () =>
        askChoice(
          'Which mode?',
          MODES.map((mode) => ({ label: mode, value: { mode } })),
        ),
      act: ({ mode }) => commands[mode].execute(),
    },
    'sprite.nextMode': { act: () => commands[cycle(MODES, playback.getMode())].execute() },
    'sprite.togglePause': { act: () => playback.togglePause() },
    'sprite.stepForward': { act: () => step(1) },
    'sprite.stepBack': { act: () => step(-1) },
    'sprite.setLook': {
      act: (change) => {
        const { look } = playback;
        const { speed = look.speed, scale = look.scale, backdrop = look.backdrop } = change;
        playback.look = { speed, scale, backdrop };
      },
    },
  };
}
