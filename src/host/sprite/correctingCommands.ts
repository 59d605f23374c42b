import * as v from 'valibot';
import { argument, fields, listOf, text, wholeNumberIn } from '../../protocol/schemas';
import * as correcting from '../../sheet/document/correcting';
import type { Corrections } from '../../sheet/document/corrections';
import type { Action } from '../GameHost';
import { askNumbers, askText } from '../prompts';
import type { Cutting } from '../sheet/cutSheet';
import { nameOf } from '../sheet/sheetFiles';
import { grid, length, offset, point } from '../sheet/sheetSchemas';
import type { SheetCommandContext } from './SheetCommandContext';

const index = wholeNumberIn(0);
const box = { x: offset, y: offset, width: length, height: length };
const drawn = fields({ ...box, page: v.optional(index, 0) });
const adjusted = fields({
  frame: index,
  ...v.partial(v.object(box)).entries,
  origin: v.optional(point),
});
const chosen = fields({ frames: v.optional(listOf(index)) });
const colour = v.pipe(
  text,
  v.regex(/^#?[\da-f]{6}$/i, 'a colour such as "#00ff00"'),
  v.transform((hex) => parseInt(hex.slice(-6), 16)),
);
const background = fields({ colours: v.pipe(listOf(colour), v.maxLength(16, 'at most 16')) });
const RECTANGLE = ['x', 'y', 'width', 'height'] as const;

/** The commands that put right what detection got wrong. */
export function addCorrectingCommands(context: SheetCommandContext): void {
  const { sheets, getMode, getSheet, whileReading } = context;
  const add = <Argument = void>(name: string, action: Action<Argument>): void =>
    context.addAction(name, { needs: () => sheets.requireOpen(), ...action });
  const apply = (corrections: Corrections): void => sheets.getHistory().apply(corrections);
  const readFrames = (given: unknown): readonly number[] =>
    argument(chosen, given ?? {}).frames ?? getSheet().picks[getMode()]?.frames ?? [];
  const recut = (change: Cutting): Promise<void> => {
    const sheet = sheets.requireOpen();
    return whileReading(nameOf(sheet.uri), sheet.recut(change));
  };

  add('drawFrame', {
    ask: () => askNumbers('The new frame: x, y, width, height', RECTANGLE, '241 0 14 16'),
    read: (given) => argument(drawn, given),
    act: (rectangle) => apply(correcting.drawFrame(getSheet(), getMode(), rectangle)),
  });
  add('adjustFrame', {
    ask: () =>
      askNumbers(
        'The frame, and its x, y, width, height',
        ['frame', ...RECTANGLE],
        '3 241 0 14 16',
      ),
    read: (given) => argument(adjusted, given),
    act: ({ frame, ...change }) => apply(correcting.adjustFrame(getSheet(), frame, change)),
  });
  for (const name of ['mergeFrames', 'removeFrames'] as const) {
    add(name, { read: readFrames, act: (frames) => apply(correcting[name](getSheet(), frames)) });
  }
  add('forgetFlagged', { act: () => apply(correcting.forgetMisfits(getSheet())) });

  add('setGrid', {
    ask: () => askNumbers("A cell's width and height", ['width', 'height'], '32 48'),
    read: (given) => {
      if (getSheet().found.images.length > 1) throw new Error('A grid needs a sheet of one page.');
      return argument(grid, given);
    },
    finish: (cells) => recut({ grid: cells }),
  });
  add('detectFrames', { finish: () => recut({ grid: undefined }) });
  add('setBackground', {
    ask: async () => {
      const entry = await askText('The colours to remove, such as #00ff00; none keeps them all');
      return { colours: entry.split(/[\s,]+/).filter(Boolean) };
    },
    read: (given) => argument(background, given),
    finish: ({ colours }) => recut({ background: [...new Set(colours)] }),
  });
  add('detectBackground', { finish: () => recut({ background: undefined }) });
  add('undo', {
    finish: () => {
      const sheet = sheets.requireOpen();
      return whileReading(nameOf(sheet.uri), sheet.undo());
    },
  });
}
