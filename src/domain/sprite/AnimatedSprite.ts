import type { Clip } from './Clip';
import type { ISprite, ISurface } from './ISprite';

/** Animated, fixed. */
export class AnimatedSprite implements ISprite {
  constructor(private readonly clip: Clip) {}

  update(elapsed: number): void {
    this.clip.advance(elapsed);
  }

  draw(surface: ISurface): void {
    surface.drawFrame(this.clip.getFrame(), this.clip.getCentredOrigin());
  }

  timeToNextChange(): number {
    return this.clip.timeToNextFrame();
  }
}
