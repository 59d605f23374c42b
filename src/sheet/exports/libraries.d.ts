// Types for what is used of two libraries, whose own are missing or leave it out.

declare module 'gifenc' {
  interface FrameOptions {
    palette: number[][];
    /** Bits for an index. */
    colorDepth: number;
    /** Whether index 0 is clear. */
    transparent: boolean;
    /** Milliseconds. */
    delay: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

declare module 'maxrects-packer' {
  interface Size {
    width: number;
    height: number;
  }

  export class MaxRectsBin {
    freeRects: Size[];
    constructor(width: number, height: number, padding: number, options: object);
    /** Gives the size a place, unless there is no room. */
    add(size: Size): { x: number; y: number } | undefined;
  }
}
