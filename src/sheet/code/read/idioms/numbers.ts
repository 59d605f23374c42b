// Rectangles in a row of numbers: `new Rectangle(241, 0, 14, 16)`, `[241, 0, 14, 16]`, `rect="241 0 14 16"`.

import { LIMITS } from '../../../limits';
import { holdsStatements, nameOf, numberNode, spanOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Evaluation } from '../values/Evaluation';
import { isDeclaration } from '../values/Scopes';
import { pairOf, plainKey } from './Fields';
import { calleeOf, imageIn, signatureOf } from './signatures';
import type { WrittenRectangle } from './Written';

export const RECTANGLE_TYPE = /(?:^|[a-z\d]|\b|_)(?:Rect|Quad|Region)|(?:\b|_)(?:rect|quad|region)/;
const LEADS_WITH_RECTANGLE = /rect|quad|region|frame|sprite|image|anim|clip|crop/i;
const KEY_OF_RECTANGLE =
  /^(?:(?:source|src|texture)?rect(?:angle)?|frame|region|bounds|xywh|source|src|clip|coords)$/;
/** A longer list is a level or a table of something else. */
const LONGEST_LIST = 16;

export function rectanglesInList(list: Node, text: Text): WrittenRectangle[] {
  const { items } = list;
  const signature = signatureOf(list, text);
  if (signature) {
    const { numbers: at = NaN, hasCorners } = signature;
    const numbers = signature.source === 0 ? fromPairs(items) : items.slice(at, at + 4);
    const image = imageIn(list, signature);
    return numbers?.length === 4
      ? [{ node: list, numbers, hasCorners, image, certainty: 'certain' }]
      : [];
  }
  if (items.length !== 2 && items.length < 4) return [];
  if (holdsStatements(list) && (list.parent || !['plain', 'yaml'].includes(text.language)))
    return [];

  const type = typeOf(list, text);
  const isRectangle = RECTANGLE_TYPE.test(type) && !/\[\]$/.test(type);
  if (items.length === 2) {
    const isTuple =
      list.kind === 'list' && list.text !== '[' && items.every(({ kind }) => kind === 'list');
    const numbers = isRectangle || isTuple ? fromPairs(items) : undefined;
    if (numbers) return [{ node: list, numbers }];
    // new Sprite(url, [241, 0], [14, 16])
    return [];
  }
  // Pillow's crop() takes corners, and so do Android's Rect and fromLTRB().
  const hasCorners =
    /LTRB$/.test(type) ||
    (nameOf(list.parent?.head) === 'crop' && text.language === 'python') ||
    (/\.Rect$/.test(type) && /\.java$/.test(text.fileName ?? ''));
  const isPlain = (item: Node, at: number): boolean =>
    item.kind !== 'binding' || plainKey(item) === ['', '', 'width', 'height'][at];
  const isFour =
    items.length === 4 &&
    items.every(
      (item, at) =>
        isPlain(item, at) &&
        !/^(?:list|function)$/.test(item.kind) &&
        !RECTANGLE_TYPE.test(item.kind === 'call' ? nameOf(item) : ''),
    );
  if (
    isFour &&
    (isRectangle || (list.kind === 'list' && items.every(({ kind }) => kind !== 'string')))
  ) {
    return [{ node: list, numbers: items.map(valueOf), hasCorners }];
  }
  if (items.length > LONGEST_LIST && !text.isSelection && list.parent) return [];
  return [
    ...runsIn(list, text).flatMap((run) => rectanglesInRun(run, list, type, text)),
    ...fromAdjacentPairs(list),
  ];
}

/** `rect="241 0 14 16"`, `{{241,0},{14,16}}`. Any other string is a name, whatever it looks like. */
export function rectanglesInString(node: Node): WrittenRectangle[] {
  const { text, parent, value: offset } = node;
  if (parent?.kind !== 'binding' || text.length > 60 || /[^-\d\s,{}]/.test(text)) return [];
  if (!KEY_OF_RECTANGLE.test(plainKey(parent)) && !text.startsWith('{{')) return [];
  const numbers = [...text.matchAll(/-?\d+/g)].map(({ 0: digits, index }) => {
    return numberNode(Number(digits), {
      start: offset + index,
      end: offset + index + digits.length,
    });
  });
  return numbers.length === 4 ? [{ node, numbers }] : [];
}

/** What makes it: the call, or the type that its variable is declared with. */
export function typeOf(list: Node, text: Text): string {
  if (isDeclaration(list)) return list.head!.type;
  const own =
    list.kind === 'call' ? calleeOf(list, text) + (/\[\]$/.test(list.type) ? '[]' : '') : '';
  const target = list.parent?.kind === 'binding' ? list.parent.head : undefined;
  return (own === '' || own === '.new') && target
    ? target.kind === 'index'
      ? ''
      : target.type
    : own.replace(/\.new$/, '');
}

function fromPairs(items: readonly Node[]): Node[] | undefined {
  const [corner, size] = items.map((item) => (item.kind === 'binding' ? undefined : pairOf(item)));
  return corner && size && items.length === 2 ? [...corner, ...size] : undefined;
}

/** `new Sprite(url, [241, 0], [14, 16], …)` */
function fromAdjacentPairs(call: Node): WrittenRectangle[] {
  if (call.kind !== 'call' || !LEADS_WITH_RECTANGLE.test(nameOf(call))) return [];
  const at = call.items.findIndex((item) => pairOf(item));
  const numbers = fromPairs(call.items.slice(at, at + 2));
  return numbers && at >= 0 ? [{ node: call, numbers, isDoubtful: true }] : [];
}

/** Consecutive numbers. A new line after four of them begins another run. */
function runsIn(list: Node, text: Text): Node[][] {
  const runs: Node[][] = [[]];
  for (const item of list.items) {
    const run = runs.at(-1)!;
    const isNumber = item.kind !== 'binding' && mayBeNumber(item, list, text);
    if (
      isNumber &&
      !(item.startsLine && run.length >= 4 && (list.kind !== 'call' || text.isSelection))
    )
      run.push(item);
    else runs.push(isNumber ? [item] : []);
  }
  return runs.filter(({ length }) => length >= 4);
}

function mayBeNumber(item: Node, list: Node, text: Text): boolean {
  if (item.kind === 'number') return true;
  if (item.kind === 'string' && text.language !== 'plain') return false;
  // A sum is a number even where it is not known; a plain parameter may be anything.
  if (item.kind === 'operation' && /^[-+*/%]/.test(item.text) && list.parent)
    return item.items.every(({ kind }) => kind !== 'string');
  const evaluation = new Evaluation(text, new Map());
  return (
    Number.isFinite(evaluation.number(item)) ||
    [...evaluation.wanted].some(({ kind }) => kind === 'loop')
  );
}

function rectanglesInRun(run: Node[], list: Node, type: string, text: Text): WrittenRectangle[] {
  const names = `${type} ${text.isSelection ? '' : nameOf(list.parent?.kind === 'binding' ? list.parent : list.parent?.parent?.head)}`;
  const leads =
    LEADS_WITH_RECTANGLE.test(names) ||
    (list.kind === 'call' && !text.isSelection && run.length <= 8);
  const fours =
    leads || run.length === 4
      ? 1
      : run.length % 4 === 0 && text.isSelection
        ? Math.min(run.length / 4, LIMITS.frames + 1)
        : 0;
  return Array.from({ length: fours }, (_, index) => {
    const numbers = run.slice(4 * index, 4 * index + 4);
    const isWhole =
      list.parent &&
      fours === 1 &&
      (list.kind === 'call' || list.items.length <= 8) &&
      !list.items.some(({ startsLine }, at) => startsLine && at > 3 && list.kind === 'list');
    return isWhole
      ? { node: list, numbers, isDoubtful: run.length > 4 }
      : { node: numbers[0]!, span: spanOf(numbers), numbers };
  });
}
