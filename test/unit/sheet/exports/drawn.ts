// Small sheets that are drawn as text, and ways to read what is exported from them.
import type { Animation, Frame } from '../../../../src/domain/sprite/Sheet';
import { ENCODERS, type EncodedFormat } from '../../../../src/sheet/exports/encoders';
import type { ExportRequest } from '../../../../src/sheet/exports/ExportRequest';
import { blankPixels, toPixel, wordsOf, type Pixels } from '../../../../src/sheet/pixels';

const COLOURS = {
  '.': 0,
  r: toPixel(201, 3, 7, 255),
  g: toPixel(2, 199, 5, 255),
  b: toPixel(1, 6, 203, 255),
  k: toPixel(0, 0, 0, 255),
  /** Fainter than what counts as ink. */
  f: toPixel(90, 80, 70, 3),
};

/** Rows are parted by spaces, and each letter is a pixel. */
export function drawn(text: string): Pixels {
  const rows = text.split(' ');
  const pixels = blankPixels({ width: rows[0].length, height: rows.length });
  wordsOf(pixels).set([...rows.join('')].map((letter) => COLOURS[letter]));
  return pixels;
}

export function textOf(pixels: Pixels): string {
  const letterOf = (word) => Object.keys(COLOURS).find((each) => COLOURS[each] === word) ?? '?';
  const letters = Array.from(wordsOf(pixels), letterOf).join('');
  return letters.match(new RegExp(`.{${pixels.width}}`, 'g')).join(' ');
}

export function frameAt(x, y, width, height, more: Partial<Frame> = {}): Frame {
  return { x, y, width, height, page: 0, origin: { x: 0, y: 0 }, ...more };
}

type Settings = Partial<ExportRequest> & { animations?: Animation[] };

export function encode(
  format: EncodedFormat,
  pages: Pixels[],
  frames: Frame[],
  more: Settings = {},
) {
  const { animations = [], ...settings } = more;
  const request = { name: 'out.json', scale: 1, padding: 0, extrude: 0, ...settings };
  return ENCODERS[format]({ ...request, sheet: { frames, animations } }, pages, () => undefined);
}
