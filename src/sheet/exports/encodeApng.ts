import { compressRows } from '../sources/image/encodePng';
import { bigEndian, chunk, joinPng } from '../sources/image/pngParts';
import { delaysOf } from './delays';
import { drawSteps } from './drawFrame';
import type { Encoder } from './ExportRequest';
import { sharedBox } from './frameBoxes';

const FOR_EVER = 0;
/** Each frame is whole and replaces the last, clear pixels and all. */
const KEEP_THEN_REPLACE = [0, 0];

export const encodeApng: Encoder = ({ name, sheet: { frames }, scale }, pages, report) => {
  const { delays, advice } = delaysOf(frames, 1);
  const box = sharedBox(frames);
  const size = { width: box.width * scale, height: box.height * scale };
  const chunks = [chunk('acTL', ...[frames.length, FOR_EVER].map(bigEndian))];
  let sequence = 0;
  for (const [step, picture] of drawSteps(pages, frames, scale)) {
    const place = [sequence++, size.width, size.height, 0, 0].map(bigEndian);
    const rows = compressRows(picture);
    chunks.push(
      chunk('fcTL', ...place, asFraction(delays[step]!), KEEP_THEN_REPLACE),
      // The first frame is also what a decoder shows that knows only still PNGs.
      step === 0 ? chunk('IDAT', rows) : chunk('fdAT', bigEndian(sequence++), rows),
    );
    report(step / frames.length);
  }
  return { files: [{ name, bytes: joinPng(size, chunks) }], advice };
};

/** Seconds, as two numbers of 16 bits. */
function asFraction(milliseconds: number): number[] {
  const perSecond = milliseconds > 0xffff ? 1 : 1000;
  return bigEndian((Math.round((milliseconds * perSecond) / 1000) << 16) | perSecond);
}
