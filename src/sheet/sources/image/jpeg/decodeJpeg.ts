import type { Pixels } from '../../../pixels';
import { Bytes } from '../Bytes';
import { damagedError } from '../damaged';
import { oriented } from '../exif';
import { sampleReader } from '../samples';
import { BitReader, huffmanTable, type HuffmanTable } from './BitReader';
import { readChannels } from './channels';
import { inverseDct } from './inverseDct';
import { ScanReader } from './ScanReader';
import { MARKERS, readJpegHeader, segmentsOf } from './segments';
import { toPixels } from './toPixels';

/** Each scan passes over the whole image, however few bytes it has. Encoders write about ten. */
const MOST_SCANS = 100;

/** The very pixels that browsers show, since a difference of one can move the edge of a frame. */
export function decodeJpeg(file: Uint8Array): Pixels {
  const bytes = new Bytes(file);
  const header = readJpegHeader(bytes);
  const channels = readChannels(header);
  const isProgressive = header.frame.marker === MARKERS.progressive;
  const codes = new Map<number, HuffmanTable>();
  const steps = new Map<number, Uint16Array>();
  let [restartInterval, scans, isJfif] = [Infinity, 0, false];
  let adobeTransform: number | undefined;
  for (const { marker, content, end } of segmentsOf(bytes)) {
    if (marker === MARKERS.huffmanTables) readCodes(content, codes);
    if (marker === MARKERS.quantizationTables) readSteps(content, steps);
    if (marker === MARKERS.restartInterval) restartInterval = content.uint16(0, 'big') || Infinity;
    if (marker === MARKERS.jfif && content.text(0, 4) === 'JFIF') isJfif = true;
    if (marker === MARKERS.adobe && content.text(0, 5) === 'Adobe')
      adobeTransform = content.data[11];
    if (marker !== MARKERS.scan) continue;
    if (++scans > MOST_SCANS) throw damagedError();
    const reader = new BitReader(file, end);
    new ScanReader(content, channels, codes, isProgressive, reader).read(restartInterval);
  }

  const planes = channels.map((channel) => {
    const table = steps.get(channel.quantizationTable);
    if (!table) throw damagedError();
    return { ...channel, samples: inverseDct(channel, table) };
  });
  const isNamedRgb = String.fromCharCode(...channels.map(({ id }) => id)) === 'RGB';
  const hasLuma =
    channels.length === 3
      ? isJfif || (adobeTransform === undefined ? !isNamedRgb : adobeTransform > 0)
      : channels.length === 4 && Boolean(adobeTransform);
  return oriented(toPixels(header, planes, hasLuma), header.exif);
}

function readCodes({ data }: Bytes, tables: Map<number, HuffmanTable>): void {
  for (let at = 0; at + 17 <= data.length;) {
    const counts = data.subarray(at + 1, at + 17);
    const end = counts.reduce((total, count) => total + count, at + 17);
    if (end > data.length) throw damagedError();
    tables.set(data[at]!, huffmanTable(counts, data.subarray(at + 17, end)));
    at = end;
  }
}

function readSteps({ data }: Bytes, tables: Map<number, Uint16Array>): void {
  for (let at = 0; at < data.length;) {
    const bits = data[at]! >> 4 ? 16 : 8;
    const [stored, sample] = [data.subarray(at + 1, at + 1 + 8 * bits), sampleReader(bits)];
    if (stored.length < 8 * bits) throw damagedError();
    tables.set(
      data[at]! & 15,
      Uint16Array.from({ length: 64 }, (_, i) => sample(stored, i)),
    );
    at += 1 + stored.length;
  }
}
