import * as v from 'valibot';
import { GAMES } from '../games';
import { fields, oneOf } from '../schemas';
import { ALWAYS, NEVER, type CommandSpecs } from './CommandSpec';

const OPENS = 'Beside the active editor, with the keyboard';

export const ARCADE_COMMANDS = {
  'dots.open': { title: 'Open Dots', palette: ALWAYS, note: OPENS },
  'ticTacToe.open': { title: 'Open Tic-tac-toe', palette: ALWAYS, note: OPENS },
  'sprite.open': {
    title: 'Open Sprite',
    palette: ALWAYS,
    icon: '$(open-preview)',
    menus: { 'view/title': { when: 'view == sidecade.spriteView', group: 'navigation' } },
    note: OPENS,
  },
  'sprite.openInSideBar': {
    title: 'Sprite: Move to Side Bar',
    palette: ALWAYS,
    keyBehaviour: 'leaves',
    note: 'To the [Sprite view](controls.md#the-sprite-in-the-side-bar) of the Explorer',
  },
  toggle: {
    title: 'Toggle Between Game and Code',
    argument: fields({ from: v.optional(oneOf(['terminal'])) }),
    palette: ALWAYS,
    keyBehaviour: 'leaves',
    note: 'Into the last game played, or [back to work](controls.md#back-to-work)',
  },
  nextGame: {
    title: 'Next Game',
    palette: GAMES.map((game) => `sidecade.${game}Open`).join(' || '),
  },
  quit: {
    title: 'Quit',
    argument: fields({ game: v.optional(oneOf(GAMES)) }),
    palette: ALWAYS,
    keyBehaviour: 'leaves',
    note: 'Closes that panel, or all, and keeps the games. The Sprite view of the Explorer plays on',
  },
  getState: {
    title: 'Get State',
    palette: NEVER,
    note: '`{dots, ticTacToe, sprite, companion}`; opens nothing. `toggle`, `nextGame` and `quit` resolve to the same',
  },
  showSetAside: {
    title: 'Show State That Was Set Aside',
    palette: ALWAYS,
    note: 'Shows [stored state that could not be read](architecture.md#stored-state)',
  },
} as const satisfies CommandSpecs;
