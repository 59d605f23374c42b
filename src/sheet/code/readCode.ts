import type { CodePlace, Reading } from './Reading';

/** One cheap scan: whether a file is worth reading when nobody has said that it holds sprites. */
export function mayHoldSprites(text: string, fileName: string): boolean {
  return /sprite|texture|quad|\.png/i.test(fileName + text);
}

/** The rectangles, grids and images of a source file. Its name says which language it is in. */
export function readCode(text: string, fileName: string): Reading {
  void fileName;
  const loads = [...text.matchAll(/"([^"\n]+\.png)"|Texture2D>\("([^"\n]+)"/g)].map((match) => ({
    path: match[1] ?? match[2]!,
    names: [],
  }));
  const groups = new Map<number, { start: number; end: number }>();
  const calls =
    /(?:new )?\w*(?:Rect|Region|quad)\w*\((?:\w+, ?)?(\d+), *(\d+), *(\d+), *(\d+)[^)]*\)/dgi;
  const places = [...text.matchAll(calls)].map((match): CodePlace => {
    const [x, y, width, height] = match.slice(1).map(Number) as [number, number, number, number];
    const start = text.lastIndexOf(';', match.index) + 1;
    const group = groups.get(start) ?? { start, end: text.indexOf(';', match.index) };
    groups.set(start, group);
    return {
      start: match.index,
      end: match.index + match[0].length,
      frames: [{ x, y, width, height, page: 0 }],
      group,
      certainty: 'likely',
      paths: [],
      imageNames: [],
      slots: (['x', 'y', 'width', 'height'] as const).map((field, at) => {
        const [start, end] = match.indices![at + 1]!;
        return { field, start, end };
      }),
    };
  });
  return { places, loads, skipped: [] };
}
