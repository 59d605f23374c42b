import type { Clip } from './Clip';
import type { ISprite, ISurface } from './ISprite';

/** Plays a mood where another sprite has stopped, so that it can go on from there afterwards. */
export class ReactingSprite implements ISprite {
  constructor(
    private readonly clip: Clip,
    private readonly stopped: ISprite,
  ) {}

  update(elapsed: number): void {
    this.clip.advance(elapsed);
  }

  draw(surface: ISurface): void {
    // Never mirrored, since a mood may hold a sign such as a tick or a Z.
    this.stopped.draw({ drawFrame: (_, at) => surface.drawFrame(this.clip.getFrame(), at) });
  }

  timeToNextChange(): number {
    return this.clip.timeToNextFrame();
  }
}
