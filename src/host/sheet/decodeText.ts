/** Text as editors and exporters save it: UTF-8, UTF-16 with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = findUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // Streaming forgives a last character that a half-written file has cut in two.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb;
    return new TextDecoder(hasBom ? 'utf-8' : 'windows-1252').decode(bytes);
  }
}

function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Every atlas is mostly ASCII, which in UTF-16 leaves every second byte zero.
  const start = bytes.subarray(0, 512);
  const zeros = (parity: number): number =>
    start.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}
