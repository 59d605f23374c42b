import * as v from 'valibot';
import { oneOf, wholeNumberIn } from '../../protocol/schemas';
import { BACKDROPS, type Look } from '../../protocol/sprite';

const SPEED = 'a number from 0.1 to 8';

export const lookFields = {
  speed: v.pipe(v.number(SPEED), v.minValue(0.1, SPEED), v.maxValue(8, SPEED)),
  scale: wholeNumberIn(0, 16),
  backdrop: oneOf(BACKDROPS),
};

/** Whether the sprite moves, and how it is shown. */
export class Playback {
  look: Look = { speed: 1, scale: 0, backdrop: 'theme' };
  isPausedByUser = false;
  prefersReducedMotion = false;
  private wasAskedToPlay = false;

  isPaused(): boolean {
    return this.isPausedByUser || (this.prefersReducedMotion && !this.wasAskedToPlay);
  }

  togglePause(): void {
    this.isPausedByUser = !this.isPaused();
    this.wasAskedToPlay = this.prefersReducedMotion && !this.isPausedByUser;
  }
}
