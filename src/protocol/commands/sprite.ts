import * as v from 'valibot';
import { MODES, type Mode } from '../../domain/sprite/mode';
import { capitalised } from '../../domain/text';
import { fields, oneOf, orUri, text, wholeNumberIn } from '../schemas';
import { BACKDROPS, modeCommandName, type ModeCommandName } from '../sprite';
import { ALWAYS, NEVER, type CommandSpec, type CommandSpecs } from './CommandSpec';
import { filePath, inExplorer } from './sheet';

const SPEED = 'a number from 0.1 to 8';

export const look = fields({
  speed: v.pipe(v.number(SPEED), v.minValue(0.1, SPEED), v.maxValue(8, SPEED)),
  scale: wholeNumberIn(0, 16),
  backdrop: oneOf(BACKDROPS),
});

function showCommand(mode: Mode): [ModeCommandName, CommandSpec] {
  return [modeCommandName(mode), { title: `Sprite: Show ${capitalised(mode)}`, palette: ALWAYS }];
}

export const MODE_COMMANDS = Object.fromEntries(MODES.map(showCommand)) as Record<
  ModeCommandName,
  Omit<CommandSpec, 'argument'>
>;

export const PLAYBACK_COMMANDS = {
  'sprite.setMode': {
    title: 'Sprite: Set Mode…',
    argument: fields({ mode: oneOf(MODES) }),
    palette: ALWAYS,
  },
  'sprite.nextMode': { title: 'Sprite: Next Mode' },
  'sprite.togglePause': { title: 'Sprite: Pause or Play' },
  'sprite.stepForward': {
    title: 'Sprite: Step Forward',
    keyBehaviour: 'repeats',
    note: 'Pauses and steps; in a mode with one pose, chooses the pose',
  },
  'sprite.stepBack': { title: 'Sprite: Step Back', keyBehaviour: 'repeats', note: 'Likewise' },
  'sprite.setLook': {
    title: 'Sprite: Set Speed, Scale or Backdrop',
    argument: fields(v.partial(v.object(look.entries)).entries),
    palette: NEVER,
    note: 'Speed 0.1 to 8. Scale 1 to 16, or 0 to fit',
  },
} as const satisfies CommandSpecs;

const file = orUri(fields({ path: filePath }));

export const STAGE_COMMANDS = {
  'sprite.openSheet': {
    title: 'Sprite: Open Sheet…',
    argument: file,
    palette: ALWAYS,
    note: 'An image or an atlas; the path is absolute or from the workspace folder. Resolves once the frames are known',
  },
  'sprite.playFile': {
    title: 'Play in Sidecade',
    argument: file,
    palette: NEVER,
    menus: inExplorer(90),
    note: "The same for the Explorer's menu: it also takes the keyboard, ends a pause, and shows a refusal as a notification",
  },
  'sprite.closeSheet': {
    title: 'Sprite: Close Sheet',
    palette: 'sidecade.spriteOpen && sidecade.sheetOpen',
    note: 'Back to the mascot',
  },
  'sprite.setAnimation': {
    title: 'Sprite: Set Animation…',
    argument: fields({ name: text }),
    note: 'For the current mode, and for `animated`',
  },
  'sprite.nextAnimation': { title: 'Sprite: Next Animation' },
  'sprite.previousAnimation': { title: 'Sprite: Previous Animation' },
  'sprite.turnAround': {
    title: 'Sprite: Turn Around',
    note: 'Says that the art faces the other way',
  },
} as const satisfies CommandSpecs;
