import { durationsOf } from '../../../domain/sprite/Sheet';
import * as animating from '../../../sheet/document/animating';
import type { Corrections } from '../../../sheet/document/corrections';
import { quoted } from '../../../sheet/document/listAnimations';
import { askText } from '../../prompts';
import type { ActionContext, SheetActions } from './SheetAction';
import type { Target } from './SheetView';

export function animationActions({
  confirm,
  animationRenamed,
}: ActionContext): SheetActions<`sheet.${'name' | 'define' | 'rename' | 'delete'}Animation`> {
  const askName = (prompt: string) => async (): Promise<object> => ({
    name: await askText(prompt),
  });

  /** `keeps` is the animation that may have the name already. */
  const give = async (
    name: string,
    corrections: Corrections,
    { document, view }: Target,
    keeps?: string,
  ): Promise<void> => {
    const other = document.sheet.named(name);
    if (other && other.kind !== 'automatic' && name !== keeps) {
      await confirm(`There is an animation ${quoted(name)} already. Replace it?`, 'Replace');
    }
    await document.edit('Name Animation', corrections);
    view.showAnimation(name);
  };

  const rename = async (from: string, name: string, target: Target): Promise<void> => {
    await give(name, animating.renameAnimation(target.document.sheet, from, name), target, from);
    animationRenamed(target, from, name);
  };

  const nameWhatIsShown = (wanted: string, target: Target): Promise<void> => {
    const { sheet } = target.document;
    const name = animating.cleanName(sheet, wanted);
    const unnamed = target.view.getUnnamed();
    if (unnamed) return give(name, animating.nameRectangles(sheet, name, unnamed), target);
    const shown = sheet.named(target.view.getAnimation());
    if (!shown) throw new Error('Select the frames to name.');
    if (shown.kind !== 'tag' || shown.name === name) return rename(shown.name, name, target);
    return give(
      name,
      animating.defineAnimation(sheet, name, shown.frames, durationsOf(sheet, shown)),
      target,
    );
  };

  return {
    'sheet.nameAnimation': {
      ask: askName('A name for the frames that are shown'),
      run: ({ name }, target) => nameWhatIsShown(name, target),
    },
    'sheet.defineAnimation': {
      ask: askName('A name for the animation'),
      run: ({ name: wanted, frames, durations }, target) => {
        const { document, view } = target;
        const { sheet } = document;
        const name = animating.cleanName(sheet, wanted);
        if (frames) {
          return document.edit(
            'Define Animation',
            animating.defineAnimation(sheet, name, frames, durations),
          );
        }
        if (!durations) return nameWhatIsShown(name, target);
        return give(
          name,
          animating.defineAnimation(sheet, name, view.getPicks(), durations),
          target,
        );
      },
    },
    'sheet.renameAnimation': {
      ask: askName('A new name for the animation'),
      run: ({ name, animation }, target) =>
        rename(
          animation ?? shownIn(target),
          animating.cleanName(target.document.sheet, name),
          target,
        ),
    },
    'sheet.deleteAnimation': {
      run: ({ animation }, target) => {
        const { document } = target;
        return document.edit(
          'Delete Animation',
          animating.deleteAnimation(document.sheet, animation ?? shownIn(target)),
        );
      },
    },
  };
}

function shownIn({ view }: Target): string {
  const name = view.getAnimation();
  if (name === undefined) throw new Error('No animation is chosen. Give its name as "animation".');
  return name;
}
