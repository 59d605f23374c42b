import type { ExportedSheet } from '../../../../src/host/sheet/exporting/ExportedSheet';
import type { FoundSheet } from '../../../../src/sheet/FoundSheet';

const cell = (x: number) => ({ x, y: 0, width: 9, height: 8, page: 0, origin: { x: 4.5, y: 8 } });

export const GREEN = [0x00a800];
export const FRAMES = [0, 9, 18].map(cell);
export const RUN = { name: 'run', frames: [2, 0, 2], durations: [50, 100, 200] };
export const WALK = { name: 'walk', frames: [0, 1] };

type Options = Partial<FoundSheet> & Pick<ExportedSheet, 'atlas'> & { pixels?: string };

/** A sheet of these images. Its PNGs are `pixels` and the page's number, as text. */
export function sheetOf(images: string | string[], options: Options = {}): ExportedSheet {
  const { atlas, pixels = 'pixels', frames = FRAMES, animations = [RUN], ...found } = options;
  const names = [images].flat();
  return {
    found: {
      source: atlas ? (atlas.isOwn ? 'savedAtlas' : 'atlas') : 'pixels',
      images: names.map((name) => ({ name, width: 27, height: 8 })),
      fingerprint: '27x8-0',
      background: [],
      frames,
      animations: [],
      ...found,
    },
    sheet: { frames, animations },
    atlas,
    transparentPngs: async () => names.map((_, page) => Buffer.from(`${pixels} ${page}`)),
  };
}
