import type * as vscode from 'vscode';
import type { Frame } from '../../domain/sprite/Sheet';
import type { Pixels } from '../../sheet/pixels';

/** An image as the code's rectangles see it. A change to it gives a new object. */
export interface CodeImage {
  readonly uri: vscode.Uri;
  /** With the background removed. */
  readonly pixels: Pixels;
  /** Its sheet's frames with the user's corrections, all as page 0. None if it cannot be cut. */
  readonly frames: readonly Frame[];
}
