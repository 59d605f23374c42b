import { isLaidOut, type FoundSheet } from '../../../sheet/FoundSheet';
import { hasEnding, stem } from '../fileNames';

const ENDING = '-transparent.png';

/** Whether the sheet's pixels differ from its files'. */
export function needsCopy(found: FoundSheet): boolean {
  const { background, erasedColours = [] } = found;
  return isLaidOut(found) || background.length > 0 || erasedColours.some((each) => each !== null);
}

export function isCopy(image: string): boolean {
  return hasEnding(image, [ENDING]);
}

/** The name of an image's transparent copy. A copy is its own until its pixels change again. */
export function copyNameOf(image: string, found: FoundSheet): string {
  const isPng = (found.imageTypes ?? []).every((type) => type === 'png');
  return isCopy(image) && isPng && !needsCopy(found) ? image : stem(image) + ENDING;
}
