// What an .aseprite file holds, with its pixels still compressed.

import type { Point, Size } from '../../../domain/geometry';
import type { RepeatedTag } from '../atlas/tags';

export interface Sprite extends Size {
  /** 4 for RGBA, 2 for grayscale, 1 for indexed. */
  readonly bytesPerPixel: number;
  readonly transparentIndex: number;
  /** Whether a group is drawn on its own first, and then with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  /** From back to front, each group before its members. */
  readonly layers: Layer[];
  readonly frames: SpriteFrame[];
  readonly tags: RepeatedTag[];
  /** For each slice that has a pivot, its keys in the order of their frames. */
  readonly pivots: PivotKey[][];
  readonly tilesets: Map<number, Tileset>;
}

export interface Layer {
  readonly name: string;
  /** The index of the group that it is in. */
  readonly parent: number | undefined;
  /** How many groups it is in. */
  readonly depth: number;
  readonly isGroup: boolean;
  readonly isVisible: boolean;
  readonly isBackground: boolean;
  /** A picture to trace, which is no part of the art. */
  readonly isReference: boolean;
  readonly blendMode: number;
  readonly opacity: number;
  readonly tileset: number | undefined;
}

export interface SpriteFrame {
  readonly duration: number;
  /** By the index of their layer. */
  readonly cels: Map<number, Cel>;
  /** 256 pixels. Frames share one until it changes. */
  palette: Int32Array;
}

export interface Cel extends Point {
  readonly opacity: number;
  readonly zIndex: number;
  /** Linked cels share one. */
  readonly image: StoredImage;
}

/** Its size counts tiles if it has `tileMasks`, and else pixels. */
export interface StoredImage extends Size {
  readonly data: Uint8Array;
  readonly isCompressed: boolean;
  readonly tileMasks?: TileMasks;
}

/** Which bits of a tile say what. */
export interface TileMasks {
  readonly id: number;
  readonly flipX: number;
  readonly flipY: number;
  readonly swapAxes: number;
}

export interface Tileset {
  readonly tile: Size;
  /** All tiles, one under the other. Absent if they lie in another file. */
  readonly image: StoredImage | undefined;
}

export interface PivotKey {
  readonly frame: number;
  /** On the canvas. Absent if the slice is hidden from this frame on. */
  readonly pivot: Point | undefined;
}

export function damaged(cause: string): Error {
  return new Error(`The Aseprite file is damaged: ${cause}.`);
}
