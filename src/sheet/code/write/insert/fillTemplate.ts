// The setting `sidecade.code.template`: text with placeholders, which is never run.

import { plainLine } from '../../../../domain/text';
import type { TextEdit } from '../../rewrite';
import type { TimedFrame } from '../listing';
import { indented } from './addItems';
import { identifierLike, quoteIn } from './naming';
import type { NewAnimation } from './NewAnimation';
import { insertion, type Source } from './Source';

export interface Template {
  readonly frame: string;
  readonly separator?: string;
  readonly animation?: string;
}

export const TEMPLATE_SETTING = 'sidecade.code.template';

/** A tab at the start of a line is one level of the editor's indentation. */
export function fillTemplate(
  source: Source,
  cursor: number,
  { name, image, frames }: NewAnimation<TimedFrame>,
  { frame, separator = ', ', animation = '${frames}' }: Template,
): TextEdit[] {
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
  const rows = frames.map(
    ({ x, y, width, height, origin, duration, page, rotation = 0 }, index) => {
      const [right, bottom, originX, originY] = [x + width, y + height, origin.x, origin.y];
      const own = {
        x,
        y,
        width,
        height,
        right,
        bottom,
        originX,
        originY,
        duration,
        page,
        rotation,
        index,
      };
      return fill('frame', frame, { ...own, ...whole });
    },
  );
  const text = fill('animation', animation, { frames: rows.join(separator), ...whole });
  if (!frame.includes('${')) refuse('frame', 'has no placeholder, such as ${x}');
  if (!animation.includes('${frames}')) refuse('animation', 'lacks ${frames}');
  const stepped = text.replace(/^\t+/gm, (tabs) => source.step.repeat(tabs.length));
  return source.finish([insertion(cursor, indented(stepped, source.indentAt(cursor)))]);
}

/** A value of several lines keeps the indentation of the line that it starts on. */
function fill(part: string, text: string, values: Record<string, string | number>): string {
  return text.replace(/\$\{(\w*)(}?)/g, (found, key: string, closer, at: number) => {
    const quoted = `"${plainLine(found, 40)}"`;
    if (!closer) refuse(part, `has ${quoted} without its "}"`);
    if (!Object.hasOwn(values, key))
      refuse(part, `has ${quoted}, but takes only ${Object.keys(values).join(', ')}`);
    return indented(String(values[key]), /^[ \t]*(?=.*$(?!\n))/m.exec(text.slice(0, at))![0]);
  });
}

function refuse(part: string, problem: string): never {
  throw new Error(`In the setting ${TEMPLATE_SETTING}, "${part}" ${problem}.`);
}
