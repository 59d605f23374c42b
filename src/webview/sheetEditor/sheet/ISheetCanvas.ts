import type { Point } from '../../../domain/geometry';
import type { Place } from '../../../sheet/document/corrections';
import type { Context } from '../context';
import type { EditorState } from '../state/EditorState';
import type { PixelTools } from './PixelTools';
import type { Grip } from './reshaping';
import type { Pixel, Viewport } from './Viewport';

/** The sheet's canvas, as its keys, its drags and its painting know it. */
export interface ISheetCanvas {
  readonly root: HTMLElement;
  readonly context: Context;
  readonly state: EditorState;
  readonly viewport: Viewport;
  readonly pixelTools: PixelTools;
  readonly isSpaceHeld: boolean;
  /** The frame under the mouse, or -1. */
  readonly hovered: number;
  marquee: Place | undefined;
  /** Zooms or pans. */
  look(change: (viewport: Viewport) => void): void;
  reveal(place: Place): void;
  repaint(): void;
  commitDraft(): void;
  pointOf(event: MouseEvent): Point;
  pixelAt(event: MouseEvent, page?: number): Pixel;
  frameAt(event: MouseEvent): number;
  gripAt(event: MouseEvent): Grip | undefined;
}
