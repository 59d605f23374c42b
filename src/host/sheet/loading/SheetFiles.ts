import type { Rectangle } from '../../../domain/geometry';
import type { Sheet } from '../../../domain/sprite/Sheet';
import type { SheetLayer } from '../../../sheet/layers';
import type { Grid } from '../../../sheet/pixels';
import type { Atlas } from '../../../sheet/sources/atlas/atlas';
import type { ImageInfo } from '../../../sheet/sources/image/probeImage';

export interface ImageFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly info: ImageInfo;
  /** The files of a folder of frames. `bytes` holds them one after the other. */
  readonly parts?: readonly {
    readonly name: string;
    readonly type: ImageInfo['type'];
    readonly box: Rectangle;
    readonly start: number;
    readonly end: number;
  }[];
}

export interface SheetFiles {
  /** One per page. */
  readonly images: ImageFile[];
  /** An Aseprite file and a folder are their own image and atlas. */
  readonly atlas?: Sheet & {
    /** The atlas's file; of a multipack, the first. */
    readonly name: string;
    /** Whether Save Atlas wrote it. */
    readonly isOwn: boolean;
    /** Its image does not take it as its atlas, so the two share no corrections or choices. */
    readonly standsAlone?: boolean;
    readonly engine?: Atlas['engine'];
    readonly exportOf?: Atlas['exportOf'];
    readonly grid?: Grid;
    /** The colours to remove. Absent when the page is a transparent copy already. */
    readonly background?: readonly number[];
  };
  readonly layers?: readonly SheetLayer[];
  /** How many other files are in the sequence of a numbered image. */
  readonly siblings?: number;
  /** Every file used, and a folder of frames with its subfolders, whose names end in `/`. */
  readonly names: string[];
  /** Changes with the names, the images' bytes and what the atlas says, but not with its layout. */
  readonly digest: string;
}

export type Contents = Omit<SheetFiles, 'digest'>;
