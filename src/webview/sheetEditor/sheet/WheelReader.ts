interface Wheel {
  readonly deltaX: number;
  readonly deltaY: number;
  readonly deltaMode: number;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
  readonly timeStamp: number;
}

type Meaning =
  | { kind: 'pan'; dx: number; dy: number }
  | { kind: 'pinch'; factor: number }
  | { kind: 'notch'; direction: number };

const SMALLEST_NOTCH = 50;
/** Events that are closer together than this belong to one movement of the fingers. */
const GESTURE_GAP_MS = 250;

/** Tells a mouse's wheel from a trackpad, whose movements start small and may then grow. */
export class WheelReader {
  private lastTouch = -Infinity;

  read({ deltaX, deltaY, deltaMode, ctrlKey, metaKey, shiftKey, timeStamp }: Wheel): Meaning {
    const isCoarse = deltaMode !== 0 || (deltaX === 0 && Math.abs(deltaY) >= SMALLEST_NOTCH);
    const isNotch = isCoarse && timeStamp - this.lastTouch > GESTURE_GAP_MS;
    if (shiftKey) {
      return { kind: 'pan', dx: -(deltaX || deltaY) * (deltaMode === 0 ? 1 : 30), dy: 0 };
    }
    if (isNotch) return { kind: 'notch', direction: -Math.sign(deltaY) };
    this.lastTouch = timeStamp;
    return ctrlKey || metaKey
      ? { kind: 'pinch', factor: Math.exp(-deltaY / 100) }
      : { kind: 'pan', dx: -deltaX, dy: -deltaY };
  }
}
