// What every export needs before it replaces a file.

import { baseName } from '../fileNames';

type Files = readonly { readonly name: string }[];

export function replaceQuestion(files: Files): string {
  const rest = files.length > 1 ? 'exist already. Replace them?' : 'exists already. Replace it?';
  return `${listOf(files)} ${rest}`;
}

/** "a and b", "a, b and c", "a, b and 5 more". */
export function listOf(files: Files): string {
  const names = files.map(({ name }) => baseName(name));
  if (names.length > 3) names.splice(2, Infinity, `${names.length - 2} more`);
  const last = names.pop() ?? '';
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (!a || a.length !== b?.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
