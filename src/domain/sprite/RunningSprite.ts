import type { Size } from '../geometry';
import type { Clip } from './Clip';
import type { ISprite, ISurface } from './ISprite';

/** Sheets come in every size, so the pace is set by the body. */
const HEIGHTS_PER_SECOND = 1.75;

/** Animated, moving left and right, facing where it goes. */
export class RunningSprite implements ISprite {
  /** 0 at the left end, 1 at the right end, 2 back at the left. A resize keeps it. */
  private lap = 0.5;

  constructor(
    private readonly clip: Clip,
    private readonly stage: Size,
  ) {}

  update(elapsed: number): void {
    this.clip.advance(elapsed);
    const distance = (elapsed / 1000) * HEIGHTS_PER_SECOND * this.clip.extent.height;
    this.lap = (this.lap + distance / this.trackLength()) % 2;
  }

  draw(surface: ISurface): void {
    const isOutward = this.lap < 1;
    const x = ((isOutward ? this.lap : 2 - this.lap) - 0.5) * this.trackLength();
    const { y } = this.clip.getCentredOrigin();
    surface.drawFrame(this.clip.getFrame(), { x, y }, isOutward ? 'right' : 'left');
  }

  timeToNextChange(): number {
    return 0;
  }

  private trackLength(): number {
    const { x, width, height } = this.clip.extent;
    const reach = Math.max(-x, x + width);
    // On a stage too narrow for it, it runs partly out of sight rather than spin on the spot.
    return Math.max(this.stage.width - 2 * reach, height, 1);
  }
}
