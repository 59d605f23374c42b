import { cycle } from '../../domain/cycle';
import { count } from '../../domain/text';
import type { CHOOSING_COMMANDS } from '../../protocol/commands/sheet';
import * as choosing from '../../sheet/document/choosing';
import { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { Corrections } from '../../sheet/document/corrections';
import type { Actions } from '../commands/CommandRunner';
import { forQuickPick } from '../plainText';
import { askChoice, askNumbers, askText } from '../prompts';
import type { SheetCommandContext } from './SheetCommandContext';

/** The commands that say what each mode plays. */
export function choosingActions(context: SheetCommandContext): Actions<typeof CHOOSING_COMMANDS> {
  const { sheets, getMode, getSheet } = context;
  const checkCanRun = (): unknown => sheets.requireOpen();
  const apply = (corrections: Corrections): void => sheets.getHistory().apply(corrections);
  const choose = (name: string): void =>
    apply(choosing.chooseAnimation(getSheet(), getMode(), name));
  const chooseNeighbour = (by: number): void => {
    const sheet = getSheet();
    choose(cycle(sheet.animations, sheet.playing(getMode()).animation, by).name);
  };
  /** Decided here, since a page that is typed into quickly does not know the latest picks. */
  const withLastPick = (frame: number | undefined): CorrectedSheet => {
    const [sheet, mode] = [getSheet(), getMode()];
    if (frame === undefined || sheet.picks[mode]?.frames.at(-1) === frame) return sheet;
    return new CorrectedSheet(sheet.found, choosing.pickFrame(sheet, mode, frame, 'again'));
  };

  return {
    'sprite.setAnimation': {
      ask: () =>
        askChoice(
          'Which animation?',
          getSheet().animations.map(({ name, frames }) => ({
            label: forQuickPick(name),
            description: count(frames.length, 'frame'),
            value: { name },
          })),
        ),
      act: ({ name }) => choose(name),
    },
    'sprite.nextAnimation': { act: () => chooseNeighbour(1) },
    'sprite.previousAnimation': { act: () => chooseNeighbour(-1) },
    'sprite.turnAround': {
      act: () => {
        const { corrections } = getSheet();
        apply({ ...corrections, faces: corrections.faces === 'right' ? 'left' : 'right' });
      },
    },
    'sprite.pickFrame': {
      checkCanRun,
      ask: () => askNumbers('Pick which frame?', ['frame'], '0'),
      act: ({ frame, style, from }) =>
        apply(choosing.pickFrame(withLastPick(from), getMode(), frame, style)),
    },
    'sprite.clearPicks': {
      checkCanRun,
      act: () => apply(choosing.clearPicks(getSheet(), getMode())),
    },
    'sprite.nameAnimation': {
      checkCanRun,
      ask: async () => ({ name: await askText('A name for the frames that are playing') }),
      act: ({ name }) => apply(choosing.nameAnimation(getSheet(), getMode(), name)),
    },
    'sprite.deleteAnimation': {
      checkCanRun,
      act: () => apply(choosing.deleteAnimation(getSheet(), getMode())),
    },
  };
}
