import * as v from 'valibot';
import { forEachMode, MODES } from '../../domain/sprite/mode';
import { look } from '../../protocol/commands/sprite';
import {
  check,
  fields,
  finiteNumber,
  listOf,
  oneOf,
  text,
  wholeNumberIn,
  yesOrNo,
} from '../../protocol/schemas';
import { offset, point } from '../../protocol/sheetSchemas';
import type { Look } from '../../protocol/sprite';
import type { Mode } from '../../domain/sprite/mode';
import type { Choices } from '../../sheet/stage/Choices';
import { ATLAS_ENDINGS, hasEnding } from '../sheet/fileNames';

export const SPRITE_VERSION = 2;
/** Before the URI of a sheet, or `mascot`, in the key of its choices. */
export const STAGE = 'stage:';

export interface SavedSprite {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly look: Look;
  /** The URI of the sheet that plays. */
  readonly sheet?: string;
}

/** The mascot has no document to say which way it faces. */
export type StoredStage = Choices & { readonly faces?: 'left' | 'right' };

// Version 1 also kept the frames. `subject` is the file that its corrections were kept under.
const sheetOfVersion1 = v.pipe(
  fields({
    uri: text,
    subject: text,
    found: v.object({
      frames: listOf(v.object({ x: offset, y: offset, width: offset, height: offset })),
    }),
  }),
  v.transform(({ uri, subject }) => (hasEnding(subject, ATLAS_ENDINGS) ? subject : uri)),
);

const savedSprite = fields({
  mode: oneOf(MODES),
  paused: yesOrNo,
  look,
  sheet: v.optional(v.lazy((sheet) => (typeof sheet === 'string' ? text : sheetOfVersion1))),
});

export function reviveSprite(data: unknown): SavedSprite {
  return check(savedSprite, data, 'The sprite');
}

// A previewed rectangle is whatever the code says, and may lie far outside the image.
const typed = {
  x: finiteNumber,
  y: finiteNumber,
  width: finiteNumber,
  height: finiteNumber,
  page: wholeNumberIn(0),
};
const choice = fields({ animation: text, pose: wholeNumberIn(0), isStepped: v.optional(yesOrNo) });

export const storedChoices = fields({
  picks: fields(
    forEachMode(() => v.optional(listOf(v.object({ ...typed, name: v.optional(text) })))),
  ),
  preview: listOf(
    v.object({
      ...typed,
      origin: v.optional(point),
      duration: v.optional(finiteNumber),
      rotation: v.optional(v.picklist([90, 180, 270])),
    }),
  ),
  chosen: fields(forEachMode(() => v.optional(choice))),
  faces: v.optional(oneOf(['left', 'right'])),
});

export function reviveStage(data: unknown): StoredStage {
  return check(storedChoices, data, "The stage's choices");
}
