import * as v from 'valibot';
import { FORMATS } from '../../sheet/code/formats';
import { fields, listOf, oneOf, orUri, text, wholeNumberIn } from '../schemas';
import { grid, length, offset, point } from '../sheetSchemas';
import { ALWAYS, NEVER, WITH_SHEET, type CommandSpecs } from './CommandSpec';

const index = wholeNumberIn(0);
const file = orUri(fields({ path: v.pipe(text, v.regex(/\S/, "a file's path")) }));
const named = fields({ name: text });
const box = { x: offset, y: offset, width: length, height: length };
const chosenFrames = fields({ frames: v.optional(listOf(index)) });
const colour = v.pipe(
  text,
  v.regex(/^#?[\da-f]{6}$/i, 'a colour such as "#00ff00"'),
  v.transform((hex) => parseInt(hex.slice(-6), 16)),
);

export const OPENING_COMMANDS = {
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
    menus: {
      'explorer/context': {
        when: String.raw`!explorerResourceIsFolder && resourceFilename =~ /\.(png|jpe?g|webp|bmp|gif|json|xml|atlas|pack|atlas\.txt)$/i`,
        group: 'navigation@90',
      },
    },
    note: "The same for the Explorer's menu: it also takes the keyboard, ends a pause, and shows a refusal as a notification",
  },
  'sprite.closeSheet': {
    title: 'Sprite: Close Sheet',
    palette: WITH_SHEET,
    note: 'Back to the mascot',
  },
} as const satisfies CommandSpecs;

export const CHOOSING_COMMANDS = {
  'sprite.setAnimation': {
    title: 'Sprite: Set Animation…',
    argument: named,
    note: 'For the current mode',
  },
  'sprite.nextAnimation': { title: 'Sprite: Next Animation' },
  'sprite.previousAnimation': { title: 'Sprite: Previous Animation' },
  'sprite.turnAround': {
    title: 'Sprite: Turn Around',
    note: 'Says that the art faces the other way',
  },
  'sprite.pickFrame': {
    title: 'Sprite: Pick Frame…',
    argument: fields({
      frame: index,
      style: v.optional(oneOf(['toggle', 'range', 'again']), 'toggle'),
      from: v.optional(index),
    }),
    palette: WITH_SHEET,
    note: 'Toggles by default. A range starts at the last pick, or at `from`',
  },
  'sprite.clearPicks': {
    title: 'Sprite: Clear Picks',
    palette: WITH_SHEET,
    note: 'Or else the preview',
  },
  'sprite.nameAnimation': {
    title: 'Sprite: Name Animation…',
    argument: named,
    palette: WITH_SHEET,
    note: 'For what the current mode plays',
  },
  'sprite.deleteAnimation': {
    title: 'Sprite: Delete Animation',
    palette: WITH_SHEET,
    note: 'Likewise',
  },
} as const satisfies CommandSpecs;

export const CORRECTING_COMMANDS = {
  'sprite.drawFrame': {
    title: 'Sprite: Draw Frame…',
    argument: fields({ ...box, page: v.optional(index, 0) }),
    palette: WITH_SHEET,
  },
  'sprite.adjustFrame': {
    title: 'Sprite: Adjust Frame…',
    argument: fields({
      frame: index,
      ...v.partial(v.object(box)).entries,
      origin: v.optional(point),
    }),
    palette: WITH_SHEET,
  },
  'sprite.mergeFrames': {
    title: 'Sprite: Merge Picked Frames',
    argument: chosenFrames,
    palette: WITH_SHEET,
    note: 'The picked frames by default',
  },
  'sprite.removeFrames': {
    title: 'Sprite: Remove Picked Frames',
    argument: chosenFrames,
    palette: WITH_SHEET,
    note: 'Likewise',
  },
  'sprite.setGrid': {
    title: 'Sprite: Set Grid…',
    argument: grid,
    palette: WITH_SHEET,
    note: 'The last four are 0 by default',
  },
  'sprite.detectFrames': { title: 'Sprite: Drop the Grid and Detect Frames', palette: WITH_SHEET },
  'sprite.setBackground': {
    title: 'Sprite: Set Background Colours…',
    argument: fields({ colours: v.pipe(listOf(colour), v.maxLength(16, 'at most 16')) }),
    palette: WITH_SHEET,
    note: 'Such as `["#00ff00"]`. An empty list removes nothing',
  },
  'sprite.detectBackground': { title: 'Sprite: Detect Background', palette: WITH_SHEET },
  'sprite.forgetFlagged': {
    title: 'Sprite: Forget What Is Flagged',
    palette: WITH_SHEET,
    note: 'Gives up what no longer fits the image',
  },
  'sprite.undo': { title: 'Sprite: Undo', palette: WITH_SHEET },
} as const satisfies CommandSpecs;

export const CODE_COMMANDS = {
  'sprite.copyFrames': {
    title: 'Sprite: Copy Frames…',
    argument: fields({ format: oneOf(FORMATS) }),
    palette: WITH_SHEET,
    note: 'Resolves to the text',
  },
  'sprite.previewSelection': {
    title: 'Sprite: Preview Selection',
    palette: 'sidecade.sheetOpen',
    menus: {
      'editor/context': { when: 'sidecade.sheetOpen && editorHasSelection', group: '9_sidecade' },
    },
    note: 'The rectangles selected in the editor become the current animation',
  },
  'sprite.saveAtlas': {
    title: 'Sprite: Save Atlas',
    palette: WITH_SHEET,
    note: 'Resolves to the path written',
  },
  'sprite.saveTransparentCopy': {
    title: 'Sprite: Save Transparent Copy',
    palette: WITH_SHEET,
    note: 'Likewise',
  },
} as const satisfies CommandSpecs;
