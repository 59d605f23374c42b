// The half of bench/sheets.ts that runs in Chromium.
import { slice } from '../../src/sheet/slicing/slice';
import { median } from '../../src/domain/numbers';
import { drawNoise, drawSheet } from './drawSheet';

export type Picture =
  | { side: number; cell: number; backdrop?: string; type?: string }
  | { side: number; holes: number; type?: string };

export interface Measurement {
  /** Milliseconds. */
  decode: number;
  slice: number;
  /** Bytes that one slicing adds to the heap and its buffers. */
  memory: number;
  outcome: string;
}

declare const gc: () => void;
declare const performance: Performance & { memory: { usedJSHeapSize: number } };

async function decode(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

function outcomeOf(pixels: ImageData): string {
  try {
    return `${slice(pixels).frames.length} frames`;
  } catch (error) {
    return error.message;
  }
}

export async function measure(picture: Picture): Promise<Measurement> {
  const canvas =
    'holes' in picture
      ? drawNoise(picture.side, picture.holes)
      : drawSheet(picture.side, picture.cell, picture.backdrop);
  const file = await canvas.convertToBlob({ type: picture.type ?? 'image/png', quality: 0.9 });
  const rounds: Measurement[] = [];
  for (let round = 0; round < 5; round++) {
    gc();
    const opened = performance.now();
    const pixels = await decode(file);
    const decoded = performance.now();
    gc();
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
