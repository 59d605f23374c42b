// What the host and its workers say to each other.

import type { Rectangle, Size } from '../../../domain/geometry';
import type { Animation, Sheet } from '../../../domain/sprite/Sheet';
import type { Measured } from '../../../sheet/code/find/IFiles';
import type { EncodedFormat } from '../../../sheet/exports/encoders';
import type { Encoded, ExportRequest } from '../../../sheet/exports/ExportRequest';
import type { Place } from '../../../sheet/document/corrections';
import type { Cut, Cutting, FoundSheet } from '../../../sheet/FoundSheet';
import type { ReadOptions } from './findAtlasOf';
import type { ImageFile, SheetFiles } from './SheetFiles';
import type { Folder } from './SheetFolder';
import type { PackedList } from './slices';

/** A sheet whose long lists can be read a slice at a time. */
export type Packed<Whole extends Sheet> = Omit<Whole, keyof Sheet> & {
  readonly frames: PackedList<Whole['frames'][number]>;
  readonly animations: PackedList<Animation>;
};

export type PackedCut = Omit<Cut, 'frames'> & Pick<Packed<Sheet>, 'frames'>;

export interface Jobs {
  read: {
    input: ReadOptions & { readonly fileName: string };
    output: Omit<SheetFiles, 'atlas'> & { atlas?: Packed<NonNullable<SheetFiles['atlas']>> };
  };
  cut: {
    input: {
      readonly images: readonly ImageFile[];
      readonly cutting: Cutting;
      readonly atlasFrames?: Packed<Sheet>['frames'];
    };
    /** A page that is shown as it is in its file has no picture. */
    output: {
      found: Packed<Omit<FoundSheet, 'source' | 'cuts'>>;
      cuts: PackedCut[];
      pictures: (Uint8Array | undefined)[];
    };
  };
  /** The image is a page as it is shown. */
  cutRegion: {
    input: ImageFile & { readonly region: Place; readonly cell?: Size };
    output: PackedCut[];
  };
  /** How well the rectangles fit each image, which is read by its name. */
  measure: {
    input: { readonly images: readonly string[]; readonly rectangles: readonly Rectangle[] };
    output: (Measured | undefined)[];
  };
  toPng: { input: ImageFile; output: Uint8Array };
  /** Gives the RGBA of one image without its background, and looks for no frames. */
  decode: { input: ImageFile & { readonly cutting: Cutting }; output: Uint8Array };
  export: {
    input: Omit<ExportRequest, 'sheet'> & {
      readonly format: EncodedFormat;
      readonly sheet: Packed<Sheet>;
      readonly pictures: readonly Uint8Array[];
    };
    output: Encoded;
  };
}

export type Job = {
  [Name in keyof Jobs]: { readonly name: Name; readonly input: Jobs[Name]['input'] };
}[keyof Jobs];

/** What a worker may ask of the host during a job, since only the host can read files. */
export interface Services extends Folder {
  /** A file in `dist`. */
  readBuiltFile(name: string): Promise<Uint8Array>;
}

/** As much of an error as `describeFileError` reads. */
export interface Failure {
  readonly name: string;
  readonly message: string;
  readonly code?: string;
}

export type ToWorker =
  | { readonly type: 'job'; readonly job: Job }
  | { readonly type: 'answer'; readonly value?: unknown; readonly failure?: Failure };

export type FromWorker =
  | { readonly type: 'ask'; readonly service: keyof Services; readonly name: string }
  | { readonly type: 'progress'; readonly share: number }
  | { readonly type: 'done'; readonly output: unknown }
  | { readonly type: 'failed'; readonly message: string };

export const OUT_OF_MEMORY = 'The file could not be processed. There may be too little memory.';

/** The buffers in a message, to be handed over rather than copied. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  if (typeof value !== 'object' || value === null) return [];
  return [...new Set(Object.values(value).flatMap(buffersIn))];
}
