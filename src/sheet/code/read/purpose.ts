// What a rectangle is for, by its names and by the calls that take it.

import type { CodePlace } from '../Reading';
import { wordsOf } from '../words';
import { isFrameNumbersCall } from './idioms/phaserIndexes';
import { isRectangleType, typeOf } from './idioms/rectangleType';
import { signatureOf } from './idioms/signatures';
import type { WrittenRectangle } from './idioms/Written';
import { enclosing, nameOf, upToStatement, type Node } from './syntax/Node';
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
  origin origins pivot pivots offset offsets points durations delays indexes indices order version`);
const DESTINATION = words('dest dst destination');
const ON_SCREEN =
  words(`hit collider colliders collision collisions bounding boundary boundaries viewport
  screen window camera geometry ellipse oval arc curve bezier stroke clear outline body physics tween
  random date datetime range max min layout border shape`);
const IN_IMAGE =
  words(`source sources src frame frames sprite sprites quad quads region regions clip clips
  subimage subtexture texture textures tex tile tiles atlas sheet spritesheet anim anims animation animations`);
const CUTS =
  /(?:get|grab|crop|cut|sub|extract|slice)_?(?:image|img|sprite|frame|tile|texture)|quad|region|frame|clip|^crop$/i;
const DRAWS_SHAPE =
  /^(?:(?:fill|draw|stroke|clear|paint)\w*(?:rect|line|box)\w*|(?:set|add)?(?:bounds|line))$/i;
const HIT_BOX = /(?:hit|hurt)_?box|collider|collision/i;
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
  if (wordsOf(name).some((word) => DESTINATION.has(word))) return IS_DESTINATION;
  // Whoever selects a hit box wants to see it.
  return text.isSelection
    ? { certainty: 'possible' }
    : purposeInFile(written, name, uses[0]?.call, isBare);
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

function purposeInFile(
  written: WrittenRectangle,
  name: string,
  taker: Node | undefined,
  isBare: boolean,
): Purpose {
  const { node } = written;
  const callee = node.kind === 'call' ? nameOf(node) : '';
  const keys = upToStatement(node)
    .slice(1)
    .filter(({ kind }) => kind === 'binding')
    .slice(0, 2);
  const near = wordsOf([name, callee, ...[...keys, holderOf(node), taker].map(nameOf)].join(' '));
  const method = wordsOf(enclosing(node, 'function')?.text ?? '');
  const isInImage = near.some((word) => IN_IMAGE.has(word));
  const isOnScreen =
    !isInImage &&
    [...near, ...method].some((word) => ON_SCREEN.has(word)) &&
    !method.some((word) => IN_IMAGE.has(word));
  if (isOnScreen || HIT_BOX.test(name) || [node, taker].some(drawsShape))
    return { reason: 'it is a shape on the screen' };
  // `new Sprite(sheet, 100, 200, 32, 32)` may as well say where it stands.
  const isLikely = callee && isBare ? CUTS.test(callee) : isInImage;
  return {
    certainty: written.certainty ?? (isLikely && !written.isDoubtful ? 'likely' : 'possible'),
  };
}

function drawsShape(call: Node | undefined): boolean {
  if (call?.kind !== 'call') return false;
  return (
    DRAWS_SHAPE.test(nameOf(call)) || (/^rect(?:angle)?$/.test(nameOf(call)) && !!call.head?.head)
  );
}
