import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { mergeCorrections } from '../../../sheet/document/mergeCorrections';
import { readCorrections } from './readCorrections';

/** Ours, the common ancestor if git shows it, and theirs. */
const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n([^]*?))?^={7}\n([^]*?)^>{7}.*\n?/gm;

/**
 * The corrections of a file with git's conflict markers. Git's own "accept both" would break the
 * JSON, since two new animations share their closing line.
 */
export function keepBothSides(contents: string): Corrections {
  const text = contents.replaceAll('\r\n', '\n');
  const [ours, theirs] = ['$1', '$3'].map((side) => text.replace(CONFLICT, side));
  if (ours === undefined || theirs === undefined || ours === text)
    throw new Error('The file has no merge conflict.');
  return mergeCorrections(NO_CORRECTIONS, readCorrections(ours), readCorrections(theirs))
    .corrections;
}
