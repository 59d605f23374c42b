import * as v from 'valibot';
import { forEachMode } from '../../domain/sprite/mode';
import type { Sheet } from '../../domain/sprite/Sheet';
import {
  fields,
  finiteNumber,
  listOf,
  oneOf,
  text,
  wholeNumberIn,
  yesOrNo,
} from '../../protocol/schemas';
import type { SheetReading } from '../../protocol/sprite';
import { SOURCES, type FoundSheet, type Corrections } from '../../sheet/document/corrections';
import { grid, point } from '../../protocol/sheetSchemas';

const index = wholeNumberIn(0);

const xy = { x: finiteNumber, y: finiteNumber };
const size = { width: finiteNumber, height: finiteNumber };
const placed = { ...xy, ...size, page: index };
const timingAndTurn = {
  duration: v.optional(finiteNumber),
  rotation: v.optional(v.picklist([90, 180, 270])),
};
const named = { name: v.optional(text) };

const colours = listOf(wholeNumberIn(0, 0xffffff));
const ink = v.optional(v.object({ ...xy, ...size }));
const cut = {
  frames: listOf(v.object({ ...placed, ...timingAndTurn, ...named, origin: point, ink })),
  animations: listOf(v.object({ name: text, frames: listOf(index) })),
  grid: v.optional(grid),
  background: colours,
};

function isPlayable({ frames, animations }: Sheet): boolean {
  const isSound = (steps: readonly number[]): boolean =>
    steps.length > 0 && steps.every((step) => step < frames.length);
  return frames.length > 0 && animations.every((animation) => isSound(animation.frames));
}

const PLAYABLE = 'a sheet that has all the frames that it plays';

export const sheetReading: v.GenericSchema<unknown, SheetReading> = v.pipe(
  v.object({ ...cut, sizes: listOf(fields(size)) }),
  v.check((sheet) => isPlayable(sheet), PLAYABLE),
);

export const foundSheet: v.GenericSchema<unknown, FoundSheet> = v.pipe(
  v.object({
    ...cut,
    source: oneOf(SOURCES),
    cuttingProblem: v.optional(text),
    images: listOf(fields({ ...size, name: text })),
  }),
  v.check((sheet) => isPlayable(sheet) && sheet.images.length > 0, PLAYABLE),
);

const refs = listOf(v.object({ ...placed, ...named }));

export const corrections: v.GenericSchema<unknown, Corrections> = fields({
  grid: v.optional(grid),
  background: v.optional(colours),
  edits: listOf(
    fields({
      replaces: refs,
      frame: v.optional(fields({ ...placed, origin: point })),
      wasClean: v.optional(yesOrNo),
    }),
  ),
  animations: listOf(fields({ name: text, frames: refs, overrides: v.optional(text) })),
  picks: fields(forEachMode(() => v.optional(refs))),
  preview: listOf(v.object({ ...placed, ...timingAndTurn, origin: v.optional(point) })),
  choices: fields(forEachMode(() => v.optional(fields({ animation: text, pose: index })))),
  faces: oneOf(['left', 'right']),
});
