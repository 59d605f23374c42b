import type { Clip } from './Clip';
import type { ISprite, ISurface } from './ISprite';

/** One frame, fixed. */
export class StillSprite implements ISprite {
  constructor(private readonly clip: Clip) {}

  update(): void {
    // Time does nothing to a still sprite.
  }

  draw(surface: ISurface): void {
    surface.drawFrame(this.clip.getFrame(), this.clip.getCentredOrigin());
  }

  timeToNextChange(): number {
    return Infinity;
  }
}
