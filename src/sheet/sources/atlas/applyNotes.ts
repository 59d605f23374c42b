import { sameRectangle } from '../../../domain/geometry';
import { DEFAULT_DURATION, type Animation, type Frame } from '../../../domain/sprite/Sheet';
import type { Note } from './jsonSchemas';

/**
 * Undoes what `writeAtlas` did to fit Aseprite's format. A note counts only while it agrees with
 * its frame, so whatever the user has edited by hand wins.
 */
export function applyNotes(
  entries: readonly Frame[],
  tags: readonly Animation[],
  notesByFilename: Record<string, Note>,
): { frames: Frame[]; tags: Animation[] } {
  const notes = new Map<string | undefined, Note>(Object.entries(notesByFilename));
  const frames: Frame[] = [];
  const originals = new Map<string | undefined, { entry: Frame; index: number }>();

  const indexes = entries.map((entry) => {
    const copyOf = notes.get(entry.name)?.copyOf;
    const original = copyOf === undefined ? undefined : originals.get(copyOf);
    if (original && looksTheSame(original.entry, entry)) return original.index;
    originals.set(entry.name, { entry, index: frames.length });
    return frames.push(restore(entry, notes.get(copyOf ?? entry.name) ?? {})) - 1;
  });
  return {
    frames,
    tags: tags.map((tag) => ({ ...tag, frames: tag.frames.map((entry) => indexes[entry]!) })),
  };
}

function restore({ x, y, width, height, page, ...entry }: Frame, note: Note): Frame {
  const exact = note.origin ?? entry.origin;
  const hasMoved = Math.hypot(exact.x - entry.origin.x, exact.y - entry.origin.y) > 0.001;
  // Only a quarter turn is marked `rotated`.
  const turnAgrees = (note.rotation === 270) === (entry.rotation === 90);
  const rotation = (turnAgrees ? note.rotation : undefined) ?? entry.rotation;
  const duration = note.timed || entry.duration !== DEFAULT_DURATION ? entry.duration : undefined;
  return {
    ...{ x, y, width, height, page, origin: hasMoved ? entry.origin : exact },
    ...(rotation && { rotation }),
    ...(duration !== undefined && { duration }),
    ...(note.name !== undefined && { name: note.name }),
  };
}

function looksTheSame(a: Frame, b: Frame): boolean {
  return (
    sameRectangle(a, b) &&
    a.origin.x === b.origin.x &&
    a.origin.y === b.origin.y &&
    a.rotation === b.rotation &&
    a.duration === b.duration
  );
}
