import type { Size } from '../geometry';
import type { Sheet } from './Sheet';

/** Of media/mascot.png, which `npm run art` draws to fit the frames below. */
export const MASCOT_SIZE: Size = { width: 314, height: 101 };

export const MASCOT: Sheet = {
  frames: [
    { page: 0, x: 2, y: 25, width: 32, height: 35, origin: { x: 21, y: 35 }, duration: 100 },
    { page: 0, x: 36, y: 2, width: 47, height: 58, origin: { x: 23, y: 58 }, duration: 100 },
    { page: 0, x: 2, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 41, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 80, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 119, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 158, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 197, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 236, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
    { page: 0, x: 275, y: 62, width: 37, height: 37, origin: { x: 24, y: 37 }, duration: 80 },
  ],
  animations: [
    { name: 'stand', frames: [0] },
    { name: 'float', frames: [1] },
    { name: 'run', frames: [2, 3, 4, 5, 6, 7, 8, 9] },
  ],
};
