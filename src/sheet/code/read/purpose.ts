// What a rectangle is for, by its names and by the calls that take it.

import type { CodePlace } from '../Reading';
import { wordsOf } from '../words';
import { isFrameNumbersCall } from './idioms/phaserIndexes';
import { isRectangleType, typeOf } from './idioms/rectangleType';
import { signatureOf } from './idioms/signatures';
import type { WrittenRectangle } from './idioms/Written';
import { enclosing, holdsStatements, nameOf, upToStatement, type Node } from './syntax/Node';
import type { Text } from './Text';
import { holderOf, type Use } from './Uses';
import { isDeclaration } from './values/Scopes';

/** How sure it is to be a part of an image, or else why it is none. No reason is given for the obvious. */
export type Purpose = { certainty: CodePlace['certainty'] } | { reason: string };

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const COLOUR = words(
  'color colour colors colours colorkey color8 rgb rgba argb hsl hsla hsv tint fill palette',
);
const OTHER_NUMBERS =
  words(`vector4 vec4 float4 quaternion margin margins padding thickness insets split
  origin origins pivot pivots offset offsets points durations delays indexes indices order version data values`);
const DESTINATION = words('dest dst destination');
/** Many sprites are called `hit`, `body` or `window`, so these words count only where they are listed. */
const SHAPE_CALL =
  words(`ellipse oval arc curve bezier stroke geometry physics tween random date datetime range
  min max intersects overlaps colliderect contains`);
const SHAPE_VARIABLE =
  /^_?(?:screen|window|viewport|camera|position|pos|location|area|target|box)_?(?:rect|rectangle)?$|bounds$/i;
const IN_IMAGE =
  words(`source sources src frame frames sprite sprites quad quads region regions clip clips
  subimage subtexture texture textures tex tile tiles atlas sheet spritesheet anim anims animation animations`);
const CUTS =
  /(?:get|grab|crop|cut|sub|extract|slice)_?(?:image|img|sprite|frame|tile|texture)|quad|region|frame|clip|^crop$/i;
const DRAWS_SHAPE =
  /^(?:(?:fill|draw|stroke|clear|paint)\w*(?:rect|line|box)\w*|(?:set|add)?(?:bounds|line))$/i;
const HIT_BOX = /(?:hit|hurt|bounding)_?(?:box|rect|area)|collider|collision|boundar/i;
const COLOUR_HINT =
  /colou?r|black|white|gr[ae]y|red|green|blue|yellow|magenta|background|transparent/i;

const IS_DESTINATION = { reason: 'it is where the picture is drawn' };

export function purposeOf(written: WrittenRectangle, uses: readonly Use[], text: Text): Purpose {
  if (nameOf(written.image) === 'findRegion')
    return { reason: 'it counts from a region of an atlas' };
  if (written.certainty === 'certain') return { certainty: 'certain' };
  for (const { call, position } of uses) {
    const signature =
      call.items[position]?.kind === 'binding' ? undefined : signatureOf(call, text);
    if (signature?.source === position) return { certainty: 'certain' };
    if (signature?.destination === position) return IS_DESTINATION;
  }
  const name = ownName(written);
  const isBare =
    !isRectangleType(typeOf(written.node, text)) &&
    written.numbers.every(({ parent }) => parent?.kind !== 'binding');
  const lookalike = isBare && lookalikeOf(written, name, text);
  if (lookalike) return lookalike;
  if (isBare && !text.isSelection && areIndexes(written, name)) return { reason: '' };
  if (wordsOf(name).some((word) => DESTINATION.has(word))) return IS_DESTINATION;
  // Whoever selects a hit box wants to see it.
  return text.isSelection ? { certainty: 'possible' } : purposeInFile(written, name, uses, isBare);
}

/** The variable or key that holds this very rectangle. */
function ownName({ node, holder }: WrittenRectangle): string {
  if (holder || isDeclaration(node)) return nameOf(holder ?? node);
  return node.parent?.kind === 'binding' ? nameOf(node.parent) : '';
}

/** Four numbers that nothing calls a rectangle may be called something else. */
function lookalikeOf(
  { node, numbers }: WrittenRectangle,
  name: string,
  text: Text,
): Purpose | undefined {
  const type = typeOf(node, text);
  const { parent } = node;
  const outer = node.kind !== 'list' ? undefined : parent?.kind === 'list' ? parent.parent : parent;
  const isNamed = outer?.kind === 'binding' || outer?.kind === 'call';
  const lastWords = [name, type, isNamed ? nameOf(outer) : ''].map(
    (each) => wordsOf(each).at(-1) ?? '',
  );
  const isColour =
    lastWords.some((word) => COLOUR.has(word)) ||
    /\bColou?r\d*\./.test(type) ||
    (COLOUR_HINT.test(name) && [0, 1, 255].includes(numbers[3]!.value));
  if (isColour) return { reason: 'it is a colour' };
  const isOther =
    lastWords.some((word) => OTHER_NUMBERS.has(word)) ||
    upToStatement(node).some(isFrameNumbersCall);
  return isOther ? { reason: '' } : undefined;
}

/** `frames: [0, 4, 8, 12]`, `run = [4, 5, 6, 7]`, `[0, 1, 0, 2]` */
function areIndexes({ node, numbers }: WrittenRectangle, name: string): boolean {
  if (node.kind === 'call' && node.text === '(') return false;
  if (node.items.length === 4 && /(?:frames|sequence)$/i.test(name)) return true;
  const values = numbers.map(({ kind, value }) => (kind === 'number' ? value : NaN));
  return (
    values.slice(1).every((value, at) => Math.abs(value - values[at]!) <= 2) &&
    !(values[2] === values[3] && values[3]! >= 8)
  );
}

function purposeInFile(
  written: WrittenRectangle,
  name: string,
  uses: readonly Use[],
  isBare: boolean,
): Purpose {
  const { node } = written;
  const callee = node.kind === 'call' ? nameOf(node) : '';
  const keys = upToStatement(node)
    .slice(1)
    .filter(({ kind }) => kind === 'binding')
    .slice(0, 2);
  const returner = !isBare && holdsStatements(node.parent!) && enclosing(node, 'function');
  const near = [
    name,
    callee,
    returner ? returner.text : '',
    ...[...keys, holderOf(node), uses[0]?.call].map(nameOf),
  ].join(' ');
  const isInImage = wordsOf(near).some((word) => IN_IMAGE.has(word));
  const calls = [node, ...uses.map(({ call }) => call)].filter(({ kind }) => kind === 'call');
  const isVariable = node.parent?.text !== ':';
  const seemsShape =
    HIT_BOX.test(`${near} ${enclosing(node, 'function')?.text ?? ''}`) ||
    (isVariable && SHAPE_VARIABLE.test(name)) ||
    calls.some((call) => SHAPE_CALL.has(wordsOf(nameOf(call)).at(-1) ?? ''));
  if (HIT_BOX.test(name) || calls.slice(0, 2).some(drawsShape) || (seemsShape && !isInImage)) {
    return { reason: 'it is a shape on the screen' };
  }
  // `new Sprite(texture, 100, 200, 32, 32)` may as well say where it stands.
  const cuts = CUTS.test(callee) || node.items.some((item) => /sheet|atlas/i.test(item.text));
  const isLikely = (callee && isBare ? cuts : isInImage) && !written.isDoubtful;
  return { certainty: written.certainty ?? (isLikely ? 'likely' : 'possible') };
}

function drawsShape(call: Node): boolean {
  return (
    DRAWS_SHAPE.test(nameOf(call)) || (/^rect(?:angle)?$/.test(nameOf(call)) && !!call.head?.head)
  );
}
