import type { Rectangle } from '../../../../../src/domain/geometry';
import { readCode } from '../../../../../src/sheet/code/readCode';
import type { TextEdit } from '../../../../../src/sheet/code/rewrite';
import { insertFrames } from '../../../../../src/sheet/code/write/insert/insertFrames';
import { Source } from '../../../../../src/sheet/code/write/insert/Source';

export const CURSOR = '§';
export const IMAGE = { name: 'hero.png', width: 512, height: 256 };
export const FRAMES = [
  { x: 3, y: 6, width: 14, height: 20 },
  { x: 25, y: 4, width: 17, height: 22 },
];

export function applied(text: string, edits: readonly TextEdit[]): string {
  return edits.reduceRight(
    (done, edit) => done.slice(0, edit.start) + edit.text + done.slice(edit.end),
    text,
  );
}

/** The text after an animation has been inserted at its `CURSOR`. */
export function inserted(
  fileName: string,
  marked: string,
  name = 'run left',
  frames: readonly Rectangle[] = FRAMES,
): string {
  const text = marked.replace(CURSOR, '');
  const source = new Source(text, fileName, '  ');
  const { places } = readCode(text, fileName);
  const animation = { name, image: IMAGE, frames };
  return applied(text, insertFrames(source, marked.indexOf(CURSOR), animation, places));
}
