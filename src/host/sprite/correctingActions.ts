import type { CORRECTING_COMMANDS } from '../../protocol/commands/sheet';
import * as correcting from '../../sheet/document/correcting';
import type { Corrections } from '../../sheet/document/corrections';
import type { Actions } from '../commands/CommandRunner';
import { askNumbers, askText } from '../prompts';
import type { Cutting } from '../sheet/cutSheet';
import { nameOf } from '../sheet/sheetFiles';
import type { SheetCommandContext } from './SheetCommandContext';

const RECTANGLE = ['x', 'y', 'width', 'height'] as const;

/** The commands that put right what detection got wrong. */
export function correctingActions(
  context: SheetCommandContext,
): Actions<typeof CORRECTING_COMMANDS> {
  const { sheets, getMode, getSheet, whileReading } = context;
  const checkCanRun = (): unknown => sheets.requireOpen();
  const apply = (corrections: Corrections): void => sheets.getHistory().apply(corrections);
  const picked = (): readonly number[] => getSheet().picks[getMode()]?.frames ?? [];
  const recut = (change: Cutting): Promise<void> => {
    const sheet = sheets.requireOpen();
    return whileReading(nameOf(sheet.uri), sheet.recut(change));
  };

  return {
    'sprite.drawFrame': {
      checkCanRun,
      ask: () => askNumbers('The new frame: x, y, width, height', RECTANGLE, '241 0 14 16'),
      act: (rectangle) => apply(correcting.drawFrame(getSheet(), getMode(), rectangle)),
    },
    'sprite.adjustFrame': {
      checkCanRun,
      ask: () =>
        askNumbers(
          'The frame, and its x, y, width, height',
          ['frame', ...RECTANGLE],
          '3 241 0 14 16',
        ),
      act: ({ frame, ...change }) => apply(correcting.adjustFrame(getSheet(), frame, change)),
    },
    'sprite.mergeFrames': {
      checkCanRun,
      act: ({ frames }) => apply(correcting.mergeFrames(getSheet(), frames ?? picked())),
    },
    'sprite.removeFrames': {
      checkCanRun,
      act: ({ frames }) => apply(correcting.removeFrames(getSheet(), frames ?? picked())),
    },
    'sprite.setGrid': {
      checkCanRun: () => {
        sheets.requireOpen();
        if (getSheet().found.images.length > 1)
          throw new Error('A grid needs a sheet of one page.');
      },
      ask: () => askNumbers("A cell's width and height", ['width', 'height'], '32 48'),
      finish: (grid) => recut({ grid }),
    },
    'sprite.detectFrames': { checkCanRun, finish: () => recut({ grid: undefined }) },
    'sprite.setBackground': {
      checkCanRun,
      ask: async () => {
        const entry = await askText('The colours to remove, such as #00ff00; none keeps them all');
        return { colours: entry.split(/[\s,]+/).filter(Boolean) };
      },
      finish: ({ colours }) => recut({ background: [...new Set(colours)] }),
    },
    'sprite.detectBackground': { checkCanRun, finish: () => recut({ background: undefined }) },
    'sprite.forgetFlagged': { checkCanRun, act: () => apply(correcting.forgetFlagged(getSheet())) },
    'sprite.undo': {
      checkCanRun,
      finish: () => {
        const sheet = sheets.requireOpen();
        return whileReading(nameOf(sheet.uri), sheet.undo());
      },
    },
  };
}
