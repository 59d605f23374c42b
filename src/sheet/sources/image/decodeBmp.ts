import { decode } from 'bmpimagejs';
import type { Pixels } from '../../pixels';
import { damagedError } from './damaged';

export function decodeBmp(file: Uint8Array): Pixels {
  try {
    const { width, height, pixels } = decode(new Uint8Array(file).buffer);
    return { width, height, data: pixels };
  } catch (cause) {
    throw damagedError(cause);
  }
}
