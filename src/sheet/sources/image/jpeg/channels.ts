import type { Size } from '../../../../domain/geometry';
import { damagedError } from '../damaged';
import { MARKERS, type JpegHeader } from './segments';

/** One of a JPEG's components, in blocks of 8 by 8. Its size is in its own samples. */
export interface Channel extends Size {
  readonly id: number;
  /** How many of its blocks lie across and down a unit, the stretch that all channels share. */
  readonly across: number;
  readonly down: number;
  /** How many pixels a sample covers. */
  readonly scaleX: number;
  readonly scaleY: number;
  readonly quantizationTable: number;
  /** In blocks, up to the end of the last unit. */
  readonly columns: number;
  readonly rows: number;
  /** 64 for each block, in the order in which they are coded. */
  readonly coefficients: Int16Array;
}

export function readChannels({ width, height, frame }: JpegHeader): Channel[] {
  const { marker, content } = frame;
  const count = content.byte(5);
  if (marker > MARKERS.progressive || content.byte(0) !== 8 || ![1, 3, 4].includes(count)) {
    throw damagedError();
  }
  const declared = Array.from({ length: count }, (_, index) => ({
    id: content.byte(6 + 3 * index),
    across: content.byte(7 + 3 * index) >> 4,
    down: content.byte(7 + 3 * index) & 15,
    quantizationTable: content.byte(8 + 3 * index),
  }));
  const mostAcross = Math.max(...declared.map(({ across }) => across));
  const mostDown = Math.max(...declared.map(({ down }) => down));
  return declared.map((channel) => {
    const [scaleX, scaleY] = [mostAcross / channel.across, mostDown / channel.down];
    if (!Number.isInteger(scaleX) || !Number.isInteger(scaleY)) throw damagedError();
    const columns = channel.across * Math.ceil(width / 8 / mostAcross);
    const rows = channel.down * Math.ceil(height / 8 / mostDown);
    return {
      ...channel,
      width: Math.ceil(width / scaleX),
      height: Math.ceil(height / scaleY),
      scaleX,
      scaleY,
      columns,
      rows,
      coefficients: new Int16Array(64 * columns * rows),
    };
  });
}
