import type { Sheet } from '../../domain/sprite/Sheet';
import type { Pixels } from '../pixels';

export interface ExportRequest {
  /** Of the file or folder that was asked for. */
  readonly name: string;
  /** Where one animation is exported, its steps are the frames. */
  readonly sheet: Sheet;
  readonly scale: number;
  /** Clear pixels between the frames of a packed atlas. */
  readonly padding: number;
  /** How often the edge pixels of a packed frame are repeated around it. */
  readonly extrude: number;
}

export interface ExportFile {
  /** From the folder that holds what was asked for. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Encoded {
  /** In the order in which to write them: an image before the file that names it. */
  readonly files: readonly ExportFile[];
  /** Sentences on what the user would not expect. */
  readonly advice?: string;
}

/** `report` takes the share of the work that is done, from 0 to 1. */
export type Encoder = (
  request: ExportRequest,
  pages: readonly Pixels[],
  report: (share: number) => void,
) => Encoded;
