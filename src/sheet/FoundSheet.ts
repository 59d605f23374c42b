import type { Point, Rectangle, Size } from '../domain/geometry';
import type { Frame, Sheet } from '../domain/sprite/Sheet';
import type { LayerChoice, SheetLayer } from './layers';
import type { Grid } from './pixels';
import type { ImageInfo } from './sources/image/probeImage';

export interface FoundFrame extends Frame {
  /**
   * A hash of what is drawn in it, wherever it lies and however much room is around it. Files hold
   * these, so the method must not change. Absent for an empty frame.
   */
  readonly pixels?: string;
}

/** An image that only a browser shows rightly counts as a type of its own. */
export type ImageType = ImageInfo['type'] | 'needsBrowser';

/** One way to cut an image. */
export interface Cut {
  /** In reading order. */
  readonly frames: readonly Frame[];
  /** Present when the frames are exactly its cells that have ink. */
  readonly grid?: Grid;
}

/** A cut that the user has taken and that no grid describes. */
export interface ChosenCut {
  /** The fingerprint of the image for which it was taken. */
  readonly image: string;
  readonly frames: readonly (Rectangle & Pick<Frame, 'origin'>)[];
}

/** A sheet as its files give it, before any correction of single frames. */
export interface FoundSheet extends Sheet {
  readonly frames: readonly FoundFrame[];
  /** What gave the frames. A `film` is an animated image; `frames` is an Aseprite file or a folder. */
  readonly source: 'mascot' | 'pixels' | 'film' | 'frames' | 'atlas' | 'savedAtlas';
  /** From back to front, each group before its members. */
  readonly layers?: readonly SheetLayer[];
  readonly images: readonly (Size & { readonly name: string })[];
  /**
   * The pages' sizes and a hash of their pixels as decoded, such as `192x128-9253c973`, or
   * `64x64+32x64-9253c973`. Files hold these too.
   */
  readonly fingerprint: string;
  /** What each image's file holds, whatever its extension says. */
  readonly imageTypes?: readonly ImageType[];
  /** How many other numbered files belong with this one, if it looks like one frame of many. */
  readonly siblings?: number;
  readonly grid?: Grid;
  /** The ways to cut its pixels, the likeliest first. Nothing that the user takes changes them. */
  readonly cuts?: readonly Cut[];
  /** Whether another of the cuts is nearly as likely as the first. */
  readonly isUnsure?: boolean;
  /** The colours that were removed, as 0xRRGGBB. */
  readonly background: readonly number[];
  /** For each erasure asked for, the colour that went; null if it removed nothing. */
  readonly erasedColours?: readonly (number | null)[];
  /** Why the user's grid and colours could not be used, if they could not. */
  readonly cuttingProblem?: string;
}

/** A click on background that the art encloses. */
export interface Erasure extends Point {
  readonly page: number;
  /** The colour that was there. If the art has since changed to another, nothing is removed. */
  readonly colour?: number;
  /** The colour goes from every page, not only from the patch that was clicked. */
  readonly everywhere?: boolean;
}

/** The user's decisions on how an image is cut, which need its pixels. */
export interface Cutting {
  readonly grid?: Grid;
  /** A grid overrules it. */
  readonly cut?: ChosenCut;
  /** A frame's size as the project's code states it. It is never stored. */
  readonly statedSize?: Size;
  /** Undefined leaves the background to be detected. */
  readonly background?: readonly number[];
  readonly erased?: readonly Erasure[];
  readonly layers?: readonly LayerChoice[];
}

/** Whether files of this type are no image until their frames are put side by side. */
export function holdsFrames(type: ImageType | undefined): boolean {
  return type === 'aseprite' || type === 'folder';
}

/** Whether Sidecade has put the frames side by side, so that no file looks like the sheet. */
export function isLaidOut({ source, imageTypes }: FoundSheet): boolean {
  return source === 'film' || holdsFrames(imageTypes?.[0]);
}

/** Whether the slicer made up this animation's name, so that nobody chose it. */
export function isAutomatic({ source }: FoundSheet, name: string): boolean {
  if (source === 'savedAtlas') return /^(row \d+|all frames|like poses)$/.test(name);
  if (source === 'frames') return name === 'all frames';
  return source === 'pixels' || source === 'film';
}
