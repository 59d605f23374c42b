import { plainLine } from '../../../domain/text';
import { relativePath } from '../../../sheet/code/find/paths';

/** A URL's scheme, with its server and its Windows drive if it has them. */
const ROOT = /^[^:]*:(\/\/[^/]*)?(\/\w%3A)?/;

/**
 * An image link that leads from a folder to a file. Both are URLs with every sign encoded, as
 * `Uri.toString` gives them. Undefined if no relative path leads there.
 */
export function markdownImage(text: string, folder: string, file: string): string | undefined {
  if (ROOT.exec(folder)?.[0] !== ROOT.exec(file)?.[0]) return undefined;
  const path = relativePath(folder.replace(ROOT, '').replace(/\/$/, ''), file.replace(ROOT, ''));
  return `![${plainLine(text, 200).replace(/[\\[\]*_`<>&~$|]/g, '\\$&')}](${path})`;
}
