/** The length and the FNV-1a hash. Stored state holds these, so the method must not change. */
export function fingerprint(bytes: Uint8Array): string {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}
