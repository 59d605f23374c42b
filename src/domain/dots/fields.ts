import type { Point, Step } from '../geometry';
import { slide, type Terrain } from './layout';

/** The ground under the player, which decides how far a step goes. */
export interface IField {
  /** The distance that the player really moves, or undefined if the step is blocked. */
  travel(from: Point, step: Step): Step | undefined;
}

/** The classic field: it has no edge, and allows any jump. */
export class OpenField implements IField {
  travel(_from: Point, step: Step): Step {
    return step;
  }
}

/** A puzzle's field: a step slides over ice, and walls and the edge stop it. */
export class IcyField implements IField {
  constructor(private readonly terrain: Terrain) {}

  travel(from: Point, step: Step): Step | undefined {
    const { dx, dy } = step;
    if (dx * dy !== 0 || Math.abs(dx + dy) !== 1) {
      throw new RangeError(
        `In a puzzle a move is one step up, down, left or right, not (${dx},${dy}).`,
      );
    }
    const to = slide(this.terrain, from, step);
    const isBlocked = to.x === from.x && to.y === from.y;
    return isBlocked ? undefined : { dx: to.x - from.x, dy: to.y - from.y };
  }
}
