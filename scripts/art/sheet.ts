import {
  LARGE_PANDA,
  LARGE_PANDA_SIZE,
  SMALL_PANDA,
  SMALL_PANDA_SIZE,
} from '../../src/domain/companion/pandaPoses';
import type { Size } from '../../src/domain/geometry';
import { MASCOT, MASCOT_SIZE } from '../../src/domain/sprite/mascot';
import type { Animation, Frame, Sheet } from '../../src/domain/sprite/Sheet';
import type { Pixels } from '../../src/sheet/pixels';
import { moved, paint, type Poses } from './drawing';
import { LARGE_POSES } from './large/poses';
import { POSES } from './poses';
import { SMALL_POSES } from './small/poses';

/** One frame for each of the pose's drawings, however often it is played. */
export function framesOfPose(sheet: Sheet, { frames }: Animation): Frame[] {
  return sheet.frames.filter((_, index) => frames.includes(index));
}

/** Each pose stands on the origin of the frame that the extension lists for it. */
function paintSheet(sheet: Sheet, poses: Poses, size: Size): Pixels {
  const drawing = sheet.animations.flatMap((animation) =>
    framesOfPose(sheet, animation).flatMap(({ x, y, origin }, index) =>
      moved(x + origin.x, y + origin.y, poses[animation.name][index]),
    ),
  );
  return paint(drawing, size);
}

export const paintMascot = (): Pixels => paintSheet(MASCOT, POSES, MASCOT_SIZE);
export const paintLargePanda = (): Pixels => paintSheet(LARGE_PANDA, LARGE_POSES, LARGE_PANDA_SIZE);
export const paintSmallPanda = (): Pixels => paintSheet(SMALL_PANDA, SMALL_POSES, SMALL_PANDA_SIZE);
