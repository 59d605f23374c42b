import { clamp, type Size } from '../geometry';
import type { Clip } from './Clip';
import type { ISprite, ISurface } from './ISprite';

const PERIOD = 2800;

/** One frame, moving up and down. */
export class FloatingSprite implements ISprite {
  private time = 0;

  constructor(
    private readonly clip: Clip,
    private readonly stage: Size,
  ) {}

  update(elapsed: number): void {
    this.time = (this.time + elapsed) % PERIOD;
  }

  draw(surface: ISurface): void {
    const { height } = this.clip.extent;
    const reach = clamp(0.4 * (this.stage.height - height), height / 16, height / 2);
    const lift = reach * Math.sin((2 * Math.PI * this.time) / PERIOD);
    const { x, y } = this.clip.getCentredOrigin();
    surface.drawFrame(this.clip.getFrame(), { x, y: y - lift });
  }

  timeToNextChange(): number {
    return 0;
  }
}
