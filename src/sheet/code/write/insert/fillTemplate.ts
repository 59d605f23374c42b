// The setting `sidecade.code.template`: text with placeholders, which is never run.

import { plainLine } from '../../../../domain/text';
import type { TextEdit } from '../../rewrite';
import type { TimedFrame } from '../listing';
import { indented } from './addItems';
import { identifierLike, quoteIn } from './naming';
import type { NewAnimation } from './NewAnimation';
import { insertion, type Source } from './Source';

export interface Template {
  readonly before?: string;
  /** Written once for each frame. */
  readonly frame: string;
  readonly between?: string;
  readonly after?: string;
}

export const TEMPLATE_SETTING = 'sidecade.code.template';

/** A tab in the template is one level of the editor's indentation. */
export function fillTemplate(
  source: Source,
  cursor: number,
  { name, image, frames }: NewAnimation<TimedFrame>,
  { before = '', frame, between = '\n', after = '' }: Template,
): TextEdit[] {
  if (!frame.includes('${')) {
    throw new Error(`In ${TEMPLATE_SETTING}, a frame's text has no placeholder such as \${x}.`);
  }
  const styled = (sample: string): string => identifierLike(source, sample, name);
  const whole = {
    name: styled('aB'),
    Name: styled('Ab'),
    NAME: styled('AB'),
    snake_name: styled('a_b'),
    quotedName: quoteIn(source, name, '"'),
    quotedImage: quoteIn(source, image.name, '"'),
    imageWidth: image.width,
    imageHeight: image.height,
    count: frames.length,
  };
  const rows = frames.map(({ x, y, width, height, origin, duration, page }, index) => {
    const [right, bottom, originX, originY] = [x + width, y + height, origin.x, origin.y];
    const own = { x, y, width, height, right, bottom, originX, originY, duration, page, index };
    return fill(frame, { ...own, ...whole });
  });
  const text = fill(before, whole) + rows.join(fill(between, whole)) + fill(after, whole);
  const stepped = text.replace(/^\t+/gm, (tabs) => source.step.repeat(tabs.length));
  return source.finish([insertion(cursor, indented(stepped, source.indentAt(cursor)))]);
}

function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/\$\{(\w*)(}?)/g, (found, key: string, closer) => {
    if (closer && Object.hasOwn(values, key)) return String(values[key]);
    const problem = closer ? 'is not known there' : 'lacks its "}"';
    throw new Error(
      `In ${TEMPLATE_SETTING}, "${plainLine(found, 40)}" ${problem}. That part takes ${Object.keys(values).join(', ')}.`,
    );
  });
}
