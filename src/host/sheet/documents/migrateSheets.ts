// The first release kept a sheet's corrections and the stage's choices together, under `sheet:` and a URI.

import * as v from 'valibot';
import { forEachMode } from '../../../domain/sprite/mode';
import {
  check,
  fields,
  listOf,
  oneOf,
  text,
  wholeNumberIn,
  yesOrNo,
} from '../../../protocol/schemas';
import { grid, length, offset, point } from '../../../protocol/sheetSchemas';
import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { isSameCorrections, writeCorrections } from '../../../sheet/document/writeCorrections';
import { storedChoices, STAGE, type StoredStage } from '../../sprite/savedSprite';
import type { Store } from '../../storage/Store';
import { readCorrections } from './readCorrections';
import { UnsavedWork } from './UnsavedWork';

const page = wholeNumberIn(0);
const refs = listOf(
  v.object({ x: offset, y: offset, width: offset, height: offset, page, name: v.optional(text) }),
);
const version1 = fields({
  grid: v.optional(grid),
  background: v.optional(listOf(wholeNumberIn(0, 0xffffff))),
  edits: listOf(
    fields({
      replaces: refs,
      frame: v.optional(
        fields({ x: offset, y: offset, width: length, height: length, page, origin: point }),
      ),
      wasClean: v.optional(yesOrNo),
    }),
  ),
  animations: listOf(fields({ name: text, frames: refs, overrides: v.optional(text) })),
  picks: storedChoices.entries.picks,
  preview: storedChoices.entries.preview,
  choices: fields(
    forEachMode(() => v.optional(fields({ animation: text, pose: wholeNumberIn(0) }))),
  ),
  faces: oneOf(['left', 'right']),
});

/** Its corrections become unsaved work. Nothing is written beside an image. */
export function migrateSheets(store: Store): void {
  for (const owner of store.keysAfter('sheet:')) {
    const migrated = store.load(`sheet:${owner}`, convert);
    if (!migrated) continue;
    const { corrections, choices } = migrated;
    const isMascot = owner === 'mascot';
    const stage: StoredStage = isMascot ? { ...choices, faces: corrections.faces } : choices;
    const unsaved =
      isMascot || isSameCorrections(corrections, NO_CORRECTIONS)
        ? undefined
        : { base: NO_CORRECTIONS, corrections };
    const saving = [
      store.save(STAGE + owner, stage),
      ...(unsaved ? [new UnsavedWork(store).save(owner, unsaved)] : []),
    ];
    // If storing fails, the old value stays, and is migrated at the next start.
    Promise.all(saving)
      .then(() => store.remove(`sheet:${owner}`))
      .catch(() => undefined);
  }
  // Fingerprints of saved atlases, which no longer decide anything.
  for (const atlas of store.keysAfter('atlas:'))
    store.remove(`atlas:${atlas}`).catch(() => undefined);
}

function convert(data: unknown): { corrections: Corrections; choices: StoredStage } {
  const { picks, preview, choices, edits, animations, ...rest } = check(
    version1,
    data,
    'The corrections',
  );
  const corrections: Corrections = {
    ...NO_CORRECTIONS,
    ...rest,
    edits: edits.filter(({ frame, replaces }) => frame ?? replaces.length > 0),
    animations: animations.map(({ name, frames, overrides }, at) => ({
      ...{ name, order: at + 1, steps: frames, overrides },
      tag: overrides === undefined ? undefined : name,
    })),
  };
  // Read back here, so that what cannot be is set aside in its original form.
  return {
    corrections: readCorrections(writeCorrections(corrections)),
    choices: { picks, preview, chosen: choices },
  };
}
