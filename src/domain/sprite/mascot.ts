import type { Size } from '../geometry';
import type { Sheet } from '../sheet/sheet';

/** Of media/mascot.png, which `npm run art` draws to fit the frames below. */
export const MASCOT_SIZE: Size = { width: 338, height: 96 };

export const MASCOT: Sheet = {
  frames: [
    { page: 0, x: 2, y: 20, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 100 },
    { page: 0, x: 44, y: 2, width: 44, height: 54, origin: { x: 22, y: 54 }, duration: 100 },
    { page: 0, x: 2, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 44, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 86, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 128, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 170, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 212, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 254, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
    { page: 0, x: 296, y: 58, width: 40, height: 36, origin: { x: 24, y: 36 }, duration: 80 },
  ],
  animations: [
    { name: 'stand', frames: [0] },
    { name: 'float', frames: [1] },
    { name: 'run', frames: [2, 3, 4, 5, 6, 7, 8, 9] },
  ],
};
