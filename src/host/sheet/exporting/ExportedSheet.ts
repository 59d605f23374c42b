import type { Sheet } from '../../../domain/sprite/Sheet';
import type { FoundSheet } from '../../../sheet/FoundSheet';
import type { Atlas } from '../../../sheet/sources/atlas/atlas';

/** What is exported. The names of images and of the atlas are relative to the sheet's folder. */
export interface ExportedSheet {
  readonly found: FoundSheet;
  /** All frames, but only the animations to export. */
  readonly sheet: Sheet;
  /** Where the frames came from, if from an atlas. */
  readonly atlas?: {
    readonly name: string;
    readonly isOwn: boolean;
    readonly exportOf?: Atlas['exportOf'];
  };
  /** One per page. The same pixels give the same bytes. */
  transparentPngs(): Promise<Uint8Array[]>;
}
