import * as v from 'valibot';
import { POSES } from '../../domain/companion/mood';
import { fields, oneOf, orUri, text } from '../schemas';
import { ALWAYS, type CommandSpecs } from './CommandSpec';
import { filePath, inExplorer } from './sheet';

const IS_ON = 'config.sidecade.companion.place != off || config.sidecade.companion.reactions';
const HAS_SHEET = 'config.sidecade.companion.sheet';

export const COMPANION_COMMANDS = {
  'companion.toggle': {
    title: 'Companion: Turn On or Off',
    palette: ALWAYS,
    note: 'Its place and its reactions together. It comes back where it last sat',
  },
  'companion.pet': { title: 'Companion: Pet', palette: `${IS_ON} || sidecade.spriteOpen` },
  'companion.chooseSheet': {
    title: 'Companion: Use Your Own Art…',
    argument: orUri(fields({ path: filePath })),
    palette: ALWAYS,
    menus: inExplorer(92),
    note: 'Also turns it on. Like the next, resolves with `animations`, the name that each mood plays',
  },
  'companion.setAnimation': {
    title: 'Companion: Choose the Animation of a Mood…',
    argument: fields({ mood: oneOf(POSES), animation: v.optional(text) }),
    palette: HAS_SHEET,
    note: 'Without `animation`, the mood is matched by name again',
  },
  'companion.usePanda': { title: 'Companion: Use the Red Panda', palette: HAS_SHEET },
} as const satisfies CommandSpecs;
