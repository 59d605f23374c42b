import { encodeApng } from './encodeApng';
import { encodeFrames } from './encodeFrames';
import { encodeGif } from './encodeGif';
import { encodePacked } from './encodePacked';
import type { Encoder } from './ExportRequest';
import type { ExportFormatName } from './formats';

/** For the formats that hold pixels. Only the worker imports this. */
export const ENCODERS = {
  gif: encodeGif,
  apng: encodeApng,
  frames: encodeFrames,
  packed: encodePacked,
} satisfies Partial<Record<ExportFormatName, Encoder>>;

export type EncodedFormat = keyof typeof ENCODERS;
