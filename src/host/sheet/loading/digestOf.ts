import { Hash } from '../../../sheet/Hash';

/** Sixteen hexadecimal digits, which differ when any of the bytes do. */
export function digestOf(parts: readonly Uint8Array[]): string {
  const hashes = [new Hash(1), new Hash(2)];
  for (const part of parts) {
    const words = new Int32Array(Math.ceil(part.length / 4));
    new Uint8Array(words.buffer).set(part);
    for (const hash of hashes) hash.add(part.length).addWords(words);
  }
  return hashes.join('');
}
