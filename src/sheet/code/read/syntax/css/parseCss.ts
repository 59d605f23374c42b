import type { Span } from '../../../Reading';
import { calculate } from '../../values/arithmetic';
import { parseCode } from '../code/parseCode';
import { fieldNode, makeNode, numberNode, spanOf, stringNode, type Node } from '../Node';
import { Cascade } from './Cascade';
import { cssRulesIn, namesIn, pathIn, type Declaration, type Rule } from './rules';
import { durationOf, progressAt, stepsOf } from './timing';
import { poseOf } from './poseOf';

/** A word, with up to three levels of brackets in it. */
const WORD = /(?:[^\s()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+/g;
const UNWRITTEN = { start: -1, end: -1 };

/** The part of an image that one rule shows. */
interface View {
  readonly span: Span;
  readonly name: string;
  readonly path: string;
  /** Several for a keyframe that is reached in steps. */
  readonly corners: readonly (readonly Node[])[];
  readonly size: readonly Node[];
  /** Its origin, duration, rotation and page, under their keys in a record. NaN where unknown. */
  readonly details: Record<string, number>;
  readonly hasPosition: boolean;
  /** Nothing but the order of the rules ties it to its image or its size. */
  readonly isGuess: boolean;
}

/** Each rule that shows a part of an image, as a record of its name, image, corner and size. */
export function parseCss(text: string, part: Span = { start: 0, end: text.length }): Node[] {
  const rules = cssRulesIn(text, part);
  const cascade = new Cascade(rules);
  const views = rules.flatMap(
    (rule, at) => viewOf(rule, rules[at - 1], rules[at + 1], cascade) ?? [],
  );
  const moved = new Set(
    views
      .filter(({ corners }) => corners.flat().some(({ value }) => value > 0))
      .map(({ path }) => path),
  );
  // An image that no rule moves is a plain background, unless a script does.
  return views
    .filter(({ path, hasPosition }) => moved.has(path) || hasPosition)
    .map((view) => recordOf(view, moved.has(view.path) && !view.isGuess));
}

function viewOf(
  rule: Rule,
  previous: Rule | undefined,
  next: Rule | undefined,
  cascade: Cascade,
): View | undefined {
  const written = positionIn(rule) ?? rule.declarations.get('background-image');
  const given = written && written.value.length < 2000 && cornerIn(written, cascade);
  if (!given || (given.length === 0 && !pathIn(rule))) return undefined;
  const corner = given.length > 0 ? given : [numberNode(0, UNWRITTEN), numberNode(0, UNWRITTEN)];

  const animation = /keyframes\s+(\S+)/.exec(rule.parent?.selector ?? '')?.[1];
  const owner = cascade.ruleThatPlays(animation ?? '') ?? rule;
  const sure = [rule, ...cascade.relativesOf(owner)];
  const base = sure.find(pathIn) ?? cascade.onlySheet;
  if (base) sure.push(...cascade.relativesOf(base));
  const all = [...sure, cascade.sizedBefore(written) ?? rule];
  const [image, ...sides] = [
    all.find(pathIn),
    ...['width', 'height'].map((side) => all.find(({ declarations }) => declarations.has(side))),
  ];
  const size = ['width', 'height'].flatMap((side, at) => {
    const found = sides[at]?.declarations.get(side);
    if (!found) return [];
    const value = found.value.replace('!important', '').trimEnd();
    return (
      lengthOf(value, { start: found.offset, end: found.offset + value.length }, cascade) ?? []
    );
  });
  if (size.length < 2 || sure.some(({ declarations }) => declarations.has('background-size')))
    return undefined;

  // This rule only gives the image to others, whose keyframes place it.
  if (given.length === 0 && sides.some((each) => each && each !== rule && stepsOf(each) > 0))
    return undefined;

  const steps = progressAt(rule) === 1 ? stepsOf(owner) : 0;
  const start = previous && previous.parent === rule.parent ? positionIn(previous) : undefined;
  const sibling = next?.parent === rule.parent ? next : undefined;
  const share = (sibling ? progressAt(sibling) : 1) - progressAt(rule);
  // The steps towards the last keyframe begin with this picture, so that keyframe shows it.
  if (share === 1 && sibling && positionIn(sibling) && stepsOf(owner) > 1) return undefined;
  return {
    span: spanOf([
      written,
      ...(start && steps > 1 && progressAt(previous!) === 0 ? [start] : []),
      ...['width', 'height'].flatMap((side) => rule.declarations.get(side) ?? []),
    ]),
    name: animation ?? namesIn(rule.selector.split(',')[0]!).at(-1) ?? '',
    path: (image && pathIn(image)) ?? '',
    corners:
      steps > 0 ? stepsBetween((start && cornerIn(start, cascade)) ?? [], corner, steps) : [corner],
    size,
    details: {
      ...poseOf([rule, owner], { width: size[0]!.value, height: size[1]!.value }),
      duration: durationOf(owner, steps > 0 ? 1 / steps : share),
    },
    hasPosition: given.length > 0,
    isGuess: [image, ...sides].some((each) => each && !sure.includes(each)),
  };
}

function positionIn({ declarations }: Rule): Declaration | undefined {
  return declarations.get('background-position') ?? declarations.get('background');
}

/** CSS moves the image, so the corner is the negation of what is written. Empty if none is. */
function cornerIn({ value, offset }: Declaration, cascade: Cascade): Node[] | undefined {
  const words = value.replace(/url\(.*?\)+/, (url) => ' '.repeat(url.length)).matchAll(WORD);
  const parts = [...words].filter(([word]) =>
    /^(?:[-\d.$@]|var\(|calc\(|left|top|right|bottom|center)/.test(word),
  );
  const lengths = parts.flatMap(
    ({ 0: word, index }) =>
      lengthOf(word, { start: offset + index, end: offset + index + word.length }, cascade) ?? [],
  );
  if (
    lengths.length < parts.length ||
    ![0, 2].includes(parts.length) ||
    lengths.some(({ value }) => value > 0)
  )
    return undefined;
  return lengths.map((length) =>
    Object.assign(length, { value: 0 - length.value, type: 'negated' }),
  );
}

function lengthOf(written: string, span: Span, cascade: Cascade): Node | undefined {
  const value = cascade
    .withValues(written)
    .slice(0, 200)
    .replace(/\s*!important/, '');
  const [only, other] = parseCode(value.replace(/^(?:left|top)$/, '0').replaceAll('calc', ''), 'c');
  const pixels = only && !other && !value.includes('%') ? pixelsIn(only) : NaN;
  return Number.isFinite(pixels) ? numberNode(pixels, span, 'px') : undefined;
}

function pixelsIn({ kind, text, value, items }: Node): number {
  if (kind === 'number') return value;
  const [a = NaN, b] = items.map(pixelsIn);
  if (kind === 'list') return b === undefined ? a : NaN;
  return kind === 'operation' ? calculate(text, b === undefined ? 0 : a, b ?? a) : NaN;
}

/** `steps()` stops short of its last keyframe, which thus gives only the far end of the run. */
function stepsBetween(from: readonly Node[], to: readonly Node[], steps: number): Node[][] {
  return Array.from({ length: steps }, (_, step) =>
    to.map(({ value }, at) => {
      const first = from[at]?.value ?? 0;
      return numberNode(first + ((value - first) * step) / steps, UNWRITTEN);
    }),
  );
}

/** The keys `sx` and `sy` say that it is a part of an image, where `x` and `y` leave that open. */
function recordOf({ span, name, path, corners, size, details }: View, isSure: boolean): Node {
  const keys = [...(isSure ? ['sx', 'sy'] : ['x', 'y']), 'width', 'height', 'name', 'image'];
  const known = Object.entries(details).filter(([, value]) => !Number.isNaN(value));
  const records = corners.map((corner) => {
    const values = [...corner, ...size, stringNode(name, span), stringNode(path, span)];
    return makeNode('list', '{', span, [
      ...values.map((value, at) => fieldNode(keys[at]!, { ...value }, span)),
      ...known.map(([key, value]) => fieldNode(key, numberNode(value, UNWRITTEN), span)),
    ]);
  });
  return records.length === 1 ? records[0]! : makeNode('list', '[', span, records);
}
