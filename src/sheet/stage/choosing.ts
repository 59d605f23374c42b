// Each function returns new corrections, after a change to what a mode plays.

import { wrap } from '../../domain/cycle';
import { forEachMode, type Mode } from '../../domain/sprite/mode';
import { plainLine } from '../../domain/text';
import type { FoundRectangle } from '../code/readRectangles';
import { CorrectedSheet } from './CorrectedSheet';
import { createEdit, frameAt } from './correcting';
import type { Corrections } from './corrections';
import { FrameFinder, refTo } from './FrameFinder';

const LONGEST_NAME = 100;
const MOST_PREVIEWED = 10_000;

export function chooseAnimation(sheet: CorrectedSheet, mode: Mode, name: string): Corrections {
  if (!sheet.named(name)) {
    const known = sheet.animations.slice(0, 8).map((each) => `"${plainLine(each.name, 30)}"`);
    const more = sheet.animations.length > known.length ? ' and more' : '';
    throw new Error(
      `There is no animation "${plainLine(name, 60)}". The sheet has ${known.join(', ')}${more}.`,
    );
  }
  return name === sheet.picks[mode]?.name
    ? sheet.corrections
    : withChoice(sheet.corrections, mode, name);
}

export function stepPose(sheet: CorrectedSheet, mode: Mode, by: number): Corrections {
  if (sheet.picks[mode]) return sheet.corrections;
  const { animation, pose } = sheet.playing(mode);
  return withChoice(
    sheet.corrections,
    mode,
    animation.name,
    wrap(pose + by, animation.frames.length),
  );
}

/** `toggle` picks or unpicks; `range` picks on from the last pick; `again` picks a frame once more. */
export type PickStyle = 'toggle' | 'range' | 'again';

export function pickFrame(
  sheet: CorrectedSheet,
  mode: Mode,
  index: number,
  style: PickStyle,
): Corrections {
  const frame = frameAt(sheet, index);
  const picks = sheet.corrections.picks[mode] ?? [];
  const last = sheet.picks[mode]?.frames.at(-1);
  let next = [...picks, refTo(frame)];
  if (style === 'range' && last !== undefined) {
    const range = Array.from({ length: Math.abs(index - last) }, (_, step) =>
      refTo(frameAt(sheet, last + Math.sign(index - last) * (step + 1))),
    );
    next = [...picks, ...range];
  } else if (style === 'toggle' && sheet.picks[mode]?.frames.includes(index)) {
    next = picks.filter((ref) => sheet.finder.find(ref) !== index);
  }
  return { ...sheet.corrections, picks: { ...sheet.corrections.picks, [mode]: next } };
}

/** Drops the mode's picks, or else the previewed rectangles. */
export function clearPicks({ corrections }: CorrectedSheet, mode: Mode): Corrections {
  return corrections.picks[mode]?.length
    ? { ...corrections, picks: { ...corrections.picks, [mode]: [] } }
    : { ...corrections, preview: [] };
}

/** Saves what the mode plays (picks, a detected row or a preview) as a named animation. */
export function nameAnimation(sheet: CorrectedSheet, mode: Mode, wanted: string): Corrections {
  const name = plainLine(wanted, LONGEST_NAME);
  if (!name) throw new Error('An animation needs a name.');
  const { animation, pose } = sheet.playing(mode);
  const frames = animation.frames.map((index) => sheet.frames[index]!);
  // Previewed rectangles become frames, each once.
  const finder = new FrameFinder(frames);
  const previewed = frames.filter(
    (frame, at) => sheet.finder.exactly(frame).length === 0 && finder.exactly(frame)[0] === at,
  );

  const { corrections } = sheet;
  const own = { name, frames: frames.map(refTo), overrides: sheet.tagSignature(name) };
  const others = corrections.animations.filter(
    (each) => ![name, animation.name].includes(each.name),
  );
  const choices = Object.entries(corrections.choices).map(([other, choice]) => [
    other,
    choice.animation === animation.name ? { ...choice, animation: name } : choice,
  ]);
  const named: Corrections = {
    ...corrections,
    edits: [...corrections.edits, ...previewed.map((frame) => createEdit(sheet, [], frame))],
    animations: [...others, own],
    preview: animation === sheet.preview ? [] : corrections.preview,
    choices: Object.fromEntries(choices) as Corrections['choices'],
  };
  return withChoice(named, mode, name, pose);
}

export function deleteAnimation(sheet: CorrectedSheet, mode: Mode): Corrections {
  const { name } = sheet.playing(mode).animation;
  const animations = sheet.corrections.animations.filter((own) => own.name !== name);
  if (animations.length === sheet.corrections.animations.length) {
    throw new Error(`"${plainLine(name, 60)}" is not an animation that you named.`);
  }
  return { ...sheet.corrections, animations };
}

export function previewRectangles(
  sheet: CorrectedSheet,
  mode: Mode,
  preview: readonly FoundRectangle[],
): Corrections {
  if (preview.length === 0) {
    throw new Error('The selection holds no rectangle, such as (241, 0, 14, 16).');
  }
  if (preview.length > MOST_PREVIEWED) {
    throw new Error(`The selection holds more than ${MOST_PREVIEWED} rectangles.`);
  }
  const stray = preview.find(({ page }) => !sheet.found.images[page]);
  if (stray) throw new Error(`The sheet has no page ${stray.page}.`);
  // There is one preview, so a mode that plays the last one keeps its frames as picks.
  const picks = forEachMode((other) => {
    const { animation } = sheet.playing(other);
    const keeps = other !== mode && animation === sheet.preview;
    return keeps
      ? animation.frames.map((index) => refTo(sheet.frames[index]!))
      : (sheet.corrections.picks[other] ?? []);
  });
  const previewing = new CorrectedSheet(sheet.found, { ...sheet.corrections, picks, preview });
  if (!previewing.preview) throw new Error(previewing.flags.at(-1)?.text);
  return withChoice(previewing.corrections, mode, previewing.preview.name);
}

function withChoice(
  corrections: Corrections,
  mode: Mode,
  animation: string,
  pose = 0,
): Corrections {
  return {
    ...corrections,
    picks: { ...corrections.picks, [mode]: [] },
    choices: { ...corrections.choices, [mode]: { animation, pose } },
  };
}
