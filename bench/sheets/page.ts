// The half of bench/sheets.ts that runs in Chromium.
import { slice } from '../../src/sheet/slicing/slice';
import { median } from '../../src/domain/numbers';
import { drawDiscs, drawNoise, drawSheet } from './drawSheet';

export type Picture =
  | { side: number; cell: number; backdrop?: string; type?: string }
  | { discs: number; isEven: boolean; type?: string }
  | { side: number; holes: number; type?: string };

export interface Measurement {
  /** Milliseconds. */
  decode: number;
  slice: number;
  /** Bytes that one slicing adds to the heap and its buffers. */
  memory: number;
  outcome: string;
}

declare const gc: (options: { type: 'major'; execution: 'async' }) => Promise<void>;
declare const performance: Performance & { memory: { usedJSHeapSize: number } };

async function decode(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** Buffers are given back a moment after the collection that finds them dead. */
async function collectGarbage() {
  for (let pass = 0; pass < 2; pass++) await gc({ type: 'major', execution: 'async' });
}

function draw(picture: Picture): OffscreenCanvas {
  if ('holes' in picture) return drawNoise(picture.side, picture.holes);
  if ('discs' in picture) return drawDiscs(picture.discs, picture.isEven);
  return drawSheet(picture.side, picture.cell, picture.backdrop);
}

function outcomeOf(pixels: ImageData): string {
  try {
    return `${slice(pixels).frames.length} frames`;
  } catch (error) {
    return error.message;
  }
}

export async function measure(picture: Picture): Promise<Measurement> {
  const canvas = draw(picture);
  const file = await canvas.convertToBlob({ type: picture.type ?? 'image/png', quality: 0.9 });
  const rounds: Measurement[] = [];
  for (let round = 0; round < 5; round++) {
    await collectGarbage();
    const opened = performance.now();
    const pixels = await decode(file);
    const decoded = performance.now();
    await collectGarbage();
    const [started, used] = [performance.now(), performance.memory.usedJSHeapSize];
    const outcome = outcomeOf(pixels);
    const [ended, memory] = [performance.now(), performance.memory.usedJSHeapSize - used];
    rounds.push({ decode: decoded - opened, slice: ended - started, memory, outcome });
  }
  const middle = (field: 'decode' | 'slice' | 'memory') =>
    median(rounds.map((round) => round[field]));
  return {
    ...rounds[0],
    decode: middle('decode'),
    slice: middle('slice'),
    memory: middle('memory'),
  };
}
