import { LIMITS } from '../limits';

export function noiseError(): Error {
  return new Error(`The image looks like noise: it has too many specks for ${limit()}.`);
}

export function checkCount(frames: number): void {
  if (frames > LIMITS.frames) throw new Error(`The image would give more than ${limit()}.`);
}

function limit(): string {
  return `${LIMITS.frames.toLocaleString('en')} frames`;
}
