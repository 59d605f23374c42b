// Each function returns new choices, after a change to what a mode plays.

import { wrap } from '../../domain/cycle';
import { forEachMode, type Mode } from '../../domain/sprite/mode';
import type { FoundRectangle } from '../code/Reading';
import { requireAnimation } from '../document/animating';
import { placeOf } from '../document/corrections';
import type { Choice, Choices } from './Choices';
import { StagedSheet } from './StagedSheet';

/** The animated mode is for looking at an animation, so it takes up whichever was chosen last. */
export function chooseAnimation(staged: StagedSheet, mode: Mode, name: string): Choices {
  requireAnimation(staged.animations, name);
  if (name === staged.picks[mode]?.name) return staged.choices;
  const choice = { animation: name, pose: 0 };
  const choices = withChoice(staged.choices, mode, choice);
  return { ...choices, chosen: { ...choices.chosen, animated: choice } };
}

export function stepPose(staged: StagedSheet, mode: Mode, by: number): Choices {
  if (staged.picks[mode]) return staged.choices;
  const { animation, pose } = staged.playing(mode);
  const next = wrap(pose + by, animation.frames.length);
  return withChoice(staged.choices, mode, {
    animation: animation.name,
    pose: next,
    isStepped: true,
  });
}

export function pickFrames(
  { sheet, choices }: StagedSheet,
  mode: Mode,
  frames: readonly number[],
): Choices {
  return {
    ...choices,
    picks: { ...choices.picks, [mode]: frames.map((index) => sheet.refTo(index)) },
  };
}

/** The modes that played an animation go on playing it under its new name. */
export function followRename(choices: Choices, from: string, to: string): Choices {
  const chosen = forEachMode((mode) => {
    const choice = choices.chosen[mode];
    return choice?.animation === from ? { ...choice, animation: to } : choice;
  });
  return { ...choices, chosen };
}

export function previewRectangles(
  staged: StagedSheet,
  mode: Mode,
  preview: readonly FoundRectangle[],
): Choices {
  if (preview.length === 0) {
    throw new Error('The selection holds no rectangle, such as (241, 0, 14, 16).');
  }
  const stray = preview.find(({ page }) => !staged.sheet.found.images[page]);
  if (stray) throw new Error(`The sheet has no page ${stray.page}.`);
  // There is one preview, so a mode that plays the last one keeps its frames as picks.
  const picks = forEachMode((other) => {
    const { animation } = staged.playing(other);
    const keeps = other !== mode && animation === staged.preview;
    return keeps
      ? animation.frames.map((index) => placeOf(staged.frames[index]!))
      : (staged.choices.picks[other] ?? []);
  });
  const previewing = new StagedSheet(staged.sheet, { ...staged.choices, picks, preview });
  if (!previewing.preview) throw new Error(previewing.previewFlags.at(-1)?.text);
  return withChoice(previewing.choices, mode, { animation: previewing.preview.name, pose: 0 });
}

function withChoice(choices: Choices, mode: Mode, choice: Choice): Choices {
  return {
    ...choices,
    picks: { ...choices.picks, [mode]: [] },
    chosen: { ...choices.chosen, [mode]: choice },
  };
}
