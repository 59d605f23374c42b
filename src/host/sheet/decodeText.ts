import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** UTF-8, or the encoding that a byte-order mark gives. Invalid bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
