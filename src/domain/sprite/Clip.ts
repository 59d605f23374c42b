import { wrap } from '../cycle';
import { union, type Point, type Rectangle } from '../geometry';
import { DEFAULT_DURATION, uprightSize, type Frame } from './Sheet';

/** Frames in a loop, and the moment that the loop has reached. */
export class Clip {
  /** What the frames cover, measured from their common origin. */
  readonly extent: Rectangle;
  private readonly loopDuration: number;
  private index = 0;
  private timeOnFrame = 0;

  constructor(private readonly frames: readonly Frame[]) {
    if (frames.length === 0) throw new RangeError('A clip needs at least one frame.');
    const drawn = frames.filter((frame) => frame.ink);
    this.extent = (drawn.length > 0 ? drawn : frames).map(extentOf).reduce(union);
    this.loopDuration = frames.reduce((sum, frame) => sum + durationOf(frame), 0);
  }

  getIndex(): number {
    return this.index;
  }

  getFrame(): Frame {
    return this.frames[this.index]!;
  }

  /** Where the origin goes to centre the clip on the stage. */
  getCentredOrigin(): Point {
    const { x, y, width, height } = this.extent;
    return { x: -(x + width / 2), y: -(y + height / 2) };
  }

  /** Surplus time is carried over, so the speed does not depend on how often this is called. */
  advance(elapsed: number): void {
    this.timeOnFrame += elapsed % this.loopDuration;
    while (this.timeOnFrame >= durationOf(this.getFrame())) {
      this.timeOnFrame -= durationOf(this.getFrame());
      this.index = wrap(this.index + 1, this.frames.length);
    }
  }

  step(by: number): void {
    this.index = wrap(this.index + by, this.frames.length);
    this.timeOnFrame = 0;
  }

  timeToNextFrame(): number {
    return this.frames.length > 1 ? durationOf(this.getFrame()) - this.timeOnFrame : Infinity;
  }
}

function durationOf({ duration = 0 }: Frame): number {
  return duration > 0 ? Math.max(duration, 1) : DEFAULT_DURATION;
}

function extentOf(frame: Frame): Rectangle {
  const { ink, origin } = frame;
  return ink && !frame.rotation
    ? { ...ink, x: ink.x - frame.x - origin.x, y: ink.y - frame.y - origin.y }
    : { ...uprightSize(frame), x: -origin.x, y: -origin.y };
}
