import * as v from 'valibot';
import { FORMATS } from '../../sheet/code/formats';
import { EXPORT_FORMAT_NAMES } from '../../sheet/exports/formats';
import { LIMITS } from '../../sheet/limits';
import { SHEET_EDITOR } from '../sheetEditor';
import { fields, listOf, oneOf, orUri, text, wholeNumberIn, yesOrNo } from '../schemas';
import type { Fields, OrUri } from '../schemas';
import { colour, duration, grid, length, offset, point } from '../sheetSchemas';
import { ALWAYS, NEVER, type CommandSpec, type CommandSpecs } from './CommandSpec';

const SHEET_FILE = String.raw`!explorerResourceIsFolder && resourceFilename =~ /\.(png|apng|jpe?g|webp|bmp|gif|ase|aseprite|json|xml|plist|tres|atlas|pack|atlas\.txt)$/i`;

/** Few folders hold frames, so there the item stays out of the way. */
export function inExplorer(order: number): CommandSpec['menus'] {
  return {
    'explorer/context': [
      { when: SHEET_FILE, group: `navigation@${order}` },
      { when: 'explorerResourceIsFolder && !explorerResourceIsRoot', group: `9_sidecade@${order}` },
    ],
  };
}

const IN_EDITOR = `activeCustomEditorId == ${SHEET_EDITOR}`;
const WITH_SHEET = `${IN_EDITOR} || sidecade.spriteOpen && sidecade.sheetOpen`;

export const MOST_SCALE = 64;

export const filePath = v.pipe(text, v.regex(/\S/, "a file's path"));
const index = wholeNumberIn(0);
const indexes = v.pipe(
  listOf(index),
  v.maxLength(LIMITS.frames, `at most ${LIMITS.frames} frames`),
);
const box = { x: offset, y: offset, width: length, height: length };
const page = v.optional(index, 0);

const path = v.optional(filePath);

function ofSheet<const Entries extends v.ObjectEntries>(
  entries: Entries,
): OrUri<Fields<{ path: typeof path } & Entries>> {
  return orUri(fields({ path, ...entries }));
}

const sheetAlone = ofSheet({});
const chosenFrames = ofSheet({ frames: v.optional(indexes) });

export const DOCUMENT_COMMANDS = {
  'sheet.open': {
    title: 'Open in Sheet Editor',
    argument: sheetAlone,
    palette: ALWAYS,
    menus: inExplorer(91),
    keyBehaviour: 'leaves',
    note: 'Asks which, if no sheet is open',
  },
  'sheet.read': {
    title: 'Sheet: Read',
    argument: sheetAlone,
    palette: NEVER,
    note: 'Opens nothing. Includes unsaved work',
  },
  'sheet.save': {
    title: 'Sheet: Save Corrections',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'As Ctrl+S in its editor',
  },
  'sheet.keepBothSides': {
    title: 'Sheet: Keep Both Sides of a Merge Conflict',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Rewrites a corrections file that has conflict markers',
  },
  'sheet.play': {
    title: 'Sheet: Play on the Sprite Panel',
    argument: sheetAlone,
    palette: IN_EDITOR,
    note: 'With the animation that the editor shows',
  },
  'sheet.export': {
    title: 'Sheet: Export…',
    argument: ofSheet({
      format: v.optional(oneOf(EXPORT_FORMAT_NAMES)),
      animation: v.optional(text),
      scale: v.optional(wholeNumberIn(1, MOST_SCALE)),
      to: v.optional(filePath),
      padding: v.optional(wholeNumberIn(0, 64)),
      extrude: v.optional(wholeNumberIn(0, 64)),
    }),
    palette: WITH_SHEET,
    note: 'Resolves to the path written. See [Exports](exports.md)',
  },
  'sheet.defineAnimation': {
    title: 'Sheet: Define Animation…',
    argument: ofSheet({
      name: text,
      frames: v.optional(indexes),
      durations: v.optional(listOf(duration)),
    }),
    palette: NEVER,
    note: '`durations` are milliseconds per step. With `frames`, it replaces one of that name without asking; without, it is `nameAnimation`',
  },
  'sheet.renameAnimation': {
    title: 'Sheet: Rename Animation…',
    argument: ofSheet({ name: text, animation: v.optional(text) }),
    palette: WITH_SHEET,
    note: 'The one that is shown by default. Asks before replacing another',
  },
  'sheet.useCut': {
    title: 'Sheet: Use Another Cut…',
    argument: ofSheet({ index }),
    palette: WITH_SHEET,
    note: "One of the result's `cuts`; 0 goes back to what is detected",
  },
  'sheet.cutRegion': {
    title: 'Sheet: Cut Region',
    argument: ofSheet({
      ...v.partial(v.object(box)).entries,
      page,
      cell: v.optional(fields({ width: length, height: length })),
      index: v.optional(index),
    }),
    palette: WITH_SHEET,
    note: "What is selected by default. Takes the region's cut `index`, or else the likeliest that is not in use, and the next each time; with `cell`, a grid",
  },
  'sheet.splitFrame': {
    title: 'Sheet: Split Frame',
    argument: ofSheet({
      frame: v.optional(index),
      x: v.optional(offset),
      y: v.optional(offset),
      columns: v.optional(length),
      rows: v.optional(length),
    }),
    palette: WITH_SHEET,
    note: "At the image's `x` or `y`, or into equal parts; by default, the selected frame in half",
  },
  'sheet.restoreFrames': {
    title: 'Sheet: Restore Removed Frames',
    argument: ofSheet({ removed: v.optional(indexes) }),
    palette: WITH_SHEET,
    note: "Positions in the result's `removed`; all by default",
  },
  'sheet.resetFrames': {
    title: 'Sheet: Reset Selected Frames',
    argument: chosenFrames,
    palette: WITH_SHEET,
    note: 'Back to how they were found',
  },
  'sheet.reset': {
    title: 'Sheet: Reset All Corrections',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Animations too. It can be undone',
  },
  'sheet.showLayer': {
    title: 'Sheet: Show or Hide a Layer…',
    argument: ofSheet({ layer: text, shown: v.optional(yesOrNo) }),
    palette: WITH_SHEET,
    note: 'Of an Aseprite file, by its path such as `Body/Hat`. Toggles by default',
  },
  'sheet.openSiblings': {
    title: 'Sheet: Open with the Other Numbered Frames',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: "Opens the file's folder, at the file's animation",
  },
  'sheet.eraseBackground': {
    title: 'Sheet: Erase Enclosed Background…',
    argument: ofSheet({ x: offset, y: offset, page, everywhere: v.optional(yesOrNo) }),
    palette: WITH_SHEET,
    note: "The patch of that pixel's colour, or the colour everywhere",
  },
} as const satisfies CommandSpecs;

/** Each of these also has a `sprite.` id. */
export const EDITING_COMMANDS = {
  'sheet.pickFrame': {
    title: 'Sheet: Select Frame…',
    argument: ofSheet({
      frame: index,
      style: v.optional(oneOf(['toggle', 'range', 'again']), 'toggle'),
      from: v.optional(index),
    }),
    palette: WITH_SHEET,
    note: 'Toggles by default. A range starts at the last one selected, or at `from`',
  },
  'sheet.clearPicks': {
    title: 'Sheet: Clear Selection',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Or else the preview',
  },
  'sheet.nameAnimation': {
    title: 'Sheet: Name Animation…',
    argument: ofSheet({ name: text }),
    palette: WITH_SHEET,
    note: 'For the selected frames, or else for what is shown. Asks before replacing another',
  },
  'sheet.deleteAnimation': {
    title: 'Sheet: Delete Animation',
    argument: ofSheet({ animation: v.optional(text) }),
    palette: WITH_SHEET,
    note: 'The one that is shown by default',
  },
  'sheet.drawFrame': {
    title: 'Sheet: Draw Frame…',
    argument: ofSheet({ ...box, page }),
    palette: WITH_SHEET,
  },
  'sheet.adjustFrame': {
    title: 'Sheet: Adjust Frame…',
    argument: ofSheet({
      frame: index,
      ...v.partial(v.object(box)).entries,
      origin: v.optional(point),
    }),
    palette: WITH_SHEET,
  },
  'sheet.mergeFrames': {
    title: 'Sheet: Merge Selected Frames',
    argument: chosenFrames,
    palette: WITH_SHEET,
    note: 'The selected frames by default',
  },
  'sheet.removeFrames': {
    title: 'Sheet: Remove Selected Frames',
    argument: chosenFrames,
    palette: WITH_SHEET,
    note: 'Likewise',
  },
  'sheet.setGrid': {
    title: 'Sheet: Set Grid…',
    argument: ofSheet(grid.entries),
    palette: WITH_SHEET,
    note: 'The last four are 0 by default',
  },
  'sheet.detectFrames': {
    title: 'Sheet: Drop the Grid and Detect Frames',
    argument: sheetAlone,
    palette: WITH_SHEET,
  },
  'sheet.setBackground': {
    title: 'Sheet: Set Background Colours…',
    argument: ofSheet({ colours: v.pipe(listOf(colour), v.maxLength(16, 'at most 16')) }),
    palette: WITH_SHEET,
    note: 'Such as `["#00ff00"]`. An empty list removes nothing',
  },
  'sheet.detectBackground': {
    title: 'Sheet: Detect Background',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Also takes back what was erased',
  },
  'sheet.forgetFlagged': {
    title: 'Sheet: Forget What Is Flagged',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Gives up what no longer fits the image, and takes the new art where a frame is still there',
  },
  'sheet.undo': {
    title: 'Sheet: Undo',
    argument: sheetAlone,
    palette: 'sidecade.spriteOpen && sidecade.sheetOpen',
    note: "For a sheet without an editor, which has VS Code's own",
  },
  'sheet.copyFrames': {
    title: 'Sheet: Copy Frames…',
    argument: ofSheet({ format: oneOf(FORMATS) }),
    palette: WITH_SHEET,
    note: 'Resolves to the text',
  },
  'sheet.previewSelection': {
    title: 'Sheet: Preview Selection',
    argument: sheetAlone,
    palette: 'sidecade.sheetOpen || sidecade.sheetEditorOpen || sidecade.codeHasSprites',
    menus: {
      'editor/context': {
        when: '(sidecade.sheetOpen || sidecade.sheetEditorOpen || sidecade.codeHasSprites) && editorHasSelection',
        group: '9_sidecade',
      },
    },
    note: 'The rectangles selected in the text editor play on the Sprite panel',
  },
  'sheet.saveAtlas': {
    title: 'Sheet: Save Atlas',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Resolves to the path written',
  },
  'sheet.saveTransparentCopy': {
    title: 'Sheet: Save Transparent Copy',
    argument: sheetAlone,
    palette: WITH_SHEET,
    note: 'Likewise',
  },
} as const satisfies CommandSpecs;

type SpriteIdOf<Name> = Name extends `sheet.${infer Verb}` ? `sprite.${Verb}` : never;

/** The same commands for the sheet that plays. They resolve to the sprite's state. */
export const SPRITE_ALIASES = Object.fromEntries(
  Object.entries<CommandSpec>(EDITING_COMMANDS).map(([name, { title, argument }]) => [
    name.replace('sheet.', 'sprite.'),
    { title: title.replace('Sheet:', 'Sprite:'), argument, palette: NEVER },
  ]),
) as Record<SpriteIdOf<keyof typeof EDITING_COMMANDS>, CommandSpec>;
