import { MASCOT, MASCOT_SIZE } from '../../src/domain/sprite/mascot';
import { moved, paint } from './drawing';
import { POSES } from './poses';

/** Each pose stands on the origin of the frame that the extension lists for it. */
export function paintSheet() {
  const drawing = MASCOT.animations.flatMap(({ name, frames }) =>
    frames.flatMap((frame, index) => {
      const { x, y, origin } = MASCOT.frames[frame];
      return moved(x + origin.x, y + origin.y, POSES[name][index]);
    }),
  );
  return paint(drawing, MASCOT_SIZE);
}
