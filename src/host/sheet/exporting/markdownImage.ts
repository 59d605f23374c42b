import { plainLine } from '../../../domain/text';

/** `file:`, an empty part and the server, which a URL has before its path. */
const PARTS_BEFORE_PATH = 3;

/**
 * An image link that leads from a folder to a file. Both are URLs with every sign encoded, as
 * `Uri.toString` gives them. Undefined if no relative path does, as to another drive.
 */
export function markdownImage(text: string, folder: string, file: string): string | undefined {
  const [from, to] = [folder.replace(/(?<!\/\/)\/$/, '').split('/'), file.split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const isOtherDrive = shared === PARTS_BEFORE_PATH && to[shared]?.endsWith('%3A');
  if (shared < PARTS_BEFORE_PATH || isOtherDrive) return undefined;
  const up = from.slice(shared).filter(Boolean).fill('..');
  const escaped = plainLine(text, 200).replace(/[\\[\]*_`<>&~$|]/g, '\\$&');
  return `![${escaped}](${[...up, ...to.slice(shared)].join('/')})`;
}
