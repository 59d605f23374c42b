import { uprightSize, type Frame } from '../../../domain/sprite/Sheet';
import { isBlank } from './listing';

/** How far frames extend from their origin, each way. */
export type Reach = Record<'left' | 'top' | 'right' | 'bottom', number>;

export function reachOf(frames: readonly Frame[]): Reach {
  const reach = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const frame of frames.filter((each) => !isBlank(each))) {
    const { width, height } = uprightSize(frame);
    const { x, y } = frame.origin;
    reach.left = Math.max(reach.left, x);
    reach.top = Math.max(reach.top, y);
    reach.right = Math.max(reach.right, width - x);
    reach.bottom = Math.max(reach.bottom, height - y);
  }
  return reach;
}
