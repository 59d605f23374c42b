import * as v from 'valibot';
import { cycle } from '../../domain/cycle';
import { count } from '../../domain/text';
import { argument, fields, oneOf, text, wholeNumberIn } from '../../protocol/schemas';
import * as choosing from '../../sheet/document/choosing';
import { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { Corrections } from '../../sheet/document/corrections';
import { forQuickPick } from '../plainText';
import { askChoice, askNumbers, askText } from '../prompts';
import type { SheetCommandContext } from './SheetCommandContext';

const named = fields({ name: text });
const picked = fields({
  frame: wholeNumberIn(0),
  style: v.optional(oneOf(['toggle', 'range', 'again']), 'toggle'),
  from: v.optional(wholeNumberIn(0)),
});

/** The commands that say what each mode plays. */
export function addChoosingCommands({
  sheets,
  addAction,
  getMode,
  getSheet,
}: SheetCommandContext): void {
  const apply = (corrections: Corrections): void => sheets.getHistory().apply(corrections);
  const choose = (name: string): void =>
    apply(choosing.chooseAnimation(getSheet(), getMode(), name));
  /** Decided here, since a page that is typed into quickly does not know the latest picks. */
  const withLastPick = (frame: number | undefined): CorrectedSheet => {
    const [sheet, mode] = [getSheet(), getMode()];
    if (frame === undefined || sheet.picks[mode]?.frames.at(-1) === frame) return sheet;
    return new CorrectedSheet(sheet.found, choosing.pickFrame(sheet, mode, frame, 'again'));
  };

  addAction('setAnimation', {
    ask: () =>
      askChoice(
        'Which animation?',
        getSheet().animations.map(({ name, frames }) => ({
          label: forQuickPick(name),
          description: count(frames.length, 'frame'),
          value: { name },
        })),
      ),
    read: (given) => argument(named, given),
    act: ({ name }) => choose(name),
  });
  for (const [name, by] of Object.entries({ nextAnimation: 1, previousAnimation: -1 })) {
    addAction(name, {
      act: () => {
        const sheet = getSheet();
        choose(cycle(sheet.animations, sheet.playing(getMode()).animation, by).name);
      },
    });
  }
  addAction('turnAround', {
    act: () => {
      const { corrections } = getSheet();
      apply({ ...corrections, faces: corrections.faces === 'right' ? 'left' : 'right' });
    },
  });

  addAction('pickFrame', {
    needs: () => sheets.requireOpen(),
    ask: () => askNumbers('Pick which frame?', ['frame'], '0'),
    read: (given) => argument(picked, given),
    act: ({ frame, style, from }) =>
      apply(choosing.pickFrame(withLastPick(from), getMode(), frame, style)),
  });
  addAction('clearPicks', {
    needs: () => sheets.requireOpen(),
    act: () => apply(choosing.clearPicks(getSheet(), getMode())),
  });
  addAction('nameAnimation', {
    needs: () => sheets.requireOpen(),
    ask: async () => ({ name: await askText('A name for the frames that are playing') }),
    read: (given) => argument(named, given),
    act: ({ name }) => apply(choosing.nameAnimation(getSheet(), getMode(), name)),
  });
  addAction('deleteAnimation', {
    needs: () => sheets.requireOpen(),
    act: () => apply(choosing.deleteAnimation(getSheet(), getMode())),
  });
}
