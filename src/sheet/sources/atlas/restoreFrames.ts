import { sameRectangle } from '../../../domain/geometry';
import { DEFAULT_DURATION, type Animation, type Frame } from '../../../domain/sprite/Sheet';
import type { FrameExtras } from './jsonSchemas';

/**
 * Undoes what `writeAtlas` did to fit Aseprite's format. A frame's extras apply only while they
 * match its entry, so edits made by hand win.
 */
export function restoreFrames(
  entries: readonly Frame[],
  tags: readonly Animation[],
  extrasByFilename: Record<string, FrameExtras>,
  isPacked = false,
): { frames: Frame[]; tags: Animation[] } {
  const extrasByName = new Map<string | undefined, FrameExtras>(Object.entries(extrasByFilename));
  const frames: Frame[] = [];
  const originals = new Map<string | undefined, { entry: Frame; index: number }>();
  const isStep = entries.map(({ name }) => extrasByName.get(name)?.step === true);

  const indexes = entries.map((entry, at) => {
    const copyOf = extrasByName.get(entry.name)?.copyOf;
    const original = copyOf === undefined ? undefined : originals.get(copyOf);
    const durationFits = isStep[at] || original?.entry.duration === entry.duration;
    if (original && durationFits && looksTheSame(original.entry, entry)) return original.index;
    originals.set(entry.name, { entry, index: frames.length });
    const frame = restore(entry, extrasByName.get(copyOf ?? entry.name) ?? {});
    const { untrimmed } = entry;
    return frames.push(isPacked && untrimmed ? { ...frame, untrimmed } : frame) - 1;
  });
  return {
    frames,
    tags: tags.map(({ name, frames: steps }) => ({
      name,
      frames: steps.map((at) => indexes[at]!),
      ...(steps.some((at) => isStep[at]) && {
        durations: steps.map((at) => entries[at]!.duration ?? DEFAULT_DURATION),
      }),
    })),
  };
}

function restore({ x, y, width, height, page, ...entry }: Frame, extras: FrameExtras): Frame {
  const exact = extras.origin ?? entry.origin;
  const hasMoved = Math.hypot(exact.x - entry.origin.x, exact.y - entry.origin.y) > 0.001;
  // Only a quarter turn is marked `rotated`.
  const rotationMatches = (extras.rotation === 270) === (entry.rotation === 90);
  const rotation = (rotationMatches ? extras.rotation : undefined) ?? entry.rotation;
  const duration = extras.timed || entry.duration !== DEFAULT_DURATION ? entry.duration : undefined;
  return {
    ...{ x, y, width, height, page, origin: hasMoved ? entry.origin : exact },
    ...(rotation && { rotation }),
    ...(duration !== undefined && { duration }),
    ...(extras.name !== undefined && { name: extras.name }),
  };
}

function looksTheSame(a: Frame, b: Frame): boolean {
  return (
    sameRectangle(a, b) &&
    a.origin.x === b.origin.x &&
    a.origin.y === b.origin.y &&
    a.rotation === b.rotation
  );
}
