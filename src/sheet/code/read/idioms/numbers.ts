// Rectangles in a row of numbers: `new Rectangle(241, 0, 14, 16)`, `[241, 0, 14, 16]`.

import { holdsStatements, nameOf, numberNode, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { pairOf, plainKey } from './Fields';
import { isRectangleType, typeOf } from './rectangleType';
import { rectanglesInRuns } from './runs';
import { imageIn, signatureOf } from './signatures';
import type { WrittenRectangle } from './Written';

const KEY_OF_RECTANGLE =
  /^(?:(?:source|src|texture)?rect(?:angle)?|frame|region|bounds|xywh|source|src|clip)$/;

export function rectanglesInList(list: Node, text: Text): WrittenRectangle[] {
  const { items } = list;
  const signature = signatureOf(list, text);
  if (signature) {
    const { numbers: at, source, hasCorners } = signature;
    const numbers = at === undefined ? source === 0 && fromPairs(items) : items.slice(at, at + 4);
    const image = imageIn(list, signature);
    return numbers && numbers.length === 4
      ? [{ node: list, numbers, hasCorners, image, certainty: 'certain' }]
      : [];
  }
  const isTable = !list.parent && (text.language === 'plain' || text.language === 'yaml');
  if (items.length < 2 || (holdsStatements(list) && !isTable)) return [];

  const type = typeOf(list, text);
  const isTyped = isRectangleType(type);
  const isTuple =
    list.kind === 'list' && list.text !== '[' && items.every(({ kind }) => kind === 'list');
  const numbers = isTyped || isTuple ? fromPairs(items) : undefined;
  if (numbers) return [{ node: list, numbers }];
  if (
    isFour(items) &&
    (isTyped || (list.kind === 'list' && items.every(({ kind }) => kind !== 'string')))
  ) {
    return [
      { node: list, numbers: items.map(valueOf), hasCorners: takesCorners(list, type, text) },
    ];
  }
  return [...rectanglesInRuns(list, type, text), ...fromAdjacentPairs(list)];
}

/** `rect="241 0 14 16"`, `{{241,0},{14,16}}`. Any other string is a name, whatever it looks like. */
export function rectanglesInString(node: Node): WrittenRectangle[] {
  const { text, parent, value: offset } = node;
  if (parent?.kind !== 'binding' || text.length > 60 || /[^-\d\s,{}]/.test(text)) return [];
  if (!KEY_OF_RECTANGLE.test(plainKey(parent)) && !text.startsWith('{{')) return [];
  const numbers = [...text.matchAll(/-?\d+/g)].map(({ 0: digits, index }) =>
    numberNode(Number(digits), { start: offset + index, end: offset + index + digits.length }),
  );
  return numbers.length === 4 ? [{ node, numbers }] : [];
}

/** Also `Rectangle(241, 0, width: 14, height: 16)`. */
function isFour(items: readonly Node[]): boolean {
  const mayBeNumber = (item: Node, at: number): boolean => {
    if (item.kind === 'binding') return plainKey(item) === ['', '', 'width', 'height'][at];
    if (item.kind === 'list') return item.text === '(' && item.items.length === 1;
    return item.kind !== 'function' && (item.kind !== 'call' || item.items.length < 2);
  };
  return items.length === 4 && items.every(mayBeNumber);
}

/** Pillow's `crop`, Android's `Rect` and `fromLTRB`. */
function takesCorners(list: Node, type: string, { language, fileName = '' }: Text): boolean {
  if (language === 'python') return list.parent?.kind === 'call' && nameOf(list.parent) === 'crop';
  return type.endsWith('LTRB') || (/\.RectF?$/.test(type) && fileName.endsWith('.java'));
}

/** `Rect((241, 0), (14, 16))` */
function fromPairs(items: readonly Node[]): Node[] | undefined {
  if (items.length !== 2) return undefined;
  const [corner, size] = items.map((item) => (item.kind === 'binding' ? undefined : pairOf(item)));
  return corner && size && [...corner, ...size];
}

/** `new Sprite(url, [241, 0], [14, 16], …)` */
function fromAdjacentPairs(call: Node): WrittenRectangle[] {
  if (call.kind !== 'call' || call.text !== '(' || !/sprite|frame|anim/i.test(nameOf(call)))
    return [];
  const at = call.items.findIndex((item) => pairOf(item));
  const numbers = fromPairs(call.items.slice(at, at + 2));
  return numbers ? [{ node: call, numbers, isDoubtful: true }] : [];
}
