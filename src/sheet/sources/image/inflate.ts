import { Unzlib } from 'fflate';
import { damagedError } from './damaged';

/** Deflate packs at most about a thousand bytes into one, so a step gives at most 16 MB. */
const STEP = 16 * 1024;

/** The first `length` bytes of a zlib stream that is stored in parts. The rest is not inflated. */
export function inflate(parts: readonly Uint8Array[], length: number, least = length): Uint8Array {
  const result = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((bytes) => {
    result.set(bytes.subarray(0, length - filled), filled);
    filled = Math.min(filled + bytes.length, length);
  });
  try {
    for (const part of parts) {
      for (let at = 0; at < part.length && filled < length; at += STEP) {
        stream.push(part.subarray(at, at + STEP));
      }
    }
  } catch (cause) {
    throw damagedError(cause);
  }
  if (filled < least) throw damagedError();
  return result.subarray(0, filled);
}
