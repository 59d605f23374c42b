// What a rectangle is for, by its names and by the calls that take it.

import type { CodePlace } from '../Reading';
import { wordsOf } from '../words';
import { RECTANGLE_TYPE, typeOf } from './idioms/numbers';
import { isFrameNumbersCall } from './idioms/phaserIndexes';
import { signatureOf } from './idioms/signatures';
import type { WrittenRectangle } from './idioms/Written';
import { enclosing, nameOf, upToStatement, type Node } from './syntax/Node';
import type { Text } from './Text';
import type { Use } from './Uses';

/** How sure it is to be a part of an image, or else why it is none. */
export type Purpose = { certainty: CodePlace['certainty'] } | { reason: string };

const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const COLOUR = words(
  'color colour colors colours colorkey color8 rgb rgba argb hsl hsla hsv tint fill palette',
);
const OTHER_NUMBERS =
  words(`vector4 vec4 float4 quaternion margin margins padding thickness insets split origin origins
  pivot pivots offset offsets points durations delays indexes indices order version`);
const DESTINATION = words('dest dst destination');
/** These could be worth a look in a selection, but get no picture unasked. */
const ON_SCREEN =
  words(`hitbox hitboxes hurtbox hit collider colliders collision collisions bounding boundary boundaries
  viewport screen window camera geometry ellipse oval arc curve bezier stroke clear outline body physics tween
  random date datetime range max min layout border shape`);
const IN_IMAGE =
  words(`source sources src frame frames sprite sprites quad quads region regions clip clips crop subimage
  subtexture texture textures tex tile tiles atlas sheet spritesheet anim anims animation animations uv`);
const CUTTING =
  /(?:get|grab|crop|cut|sub|extract|slice|load|make|create)_?(?:sub)?(?:image|img|sprite|frame|tile|texture)|quad|region|frame|clip|crop/i;
const SHAPE =
  /^(?:(?:fill|draw|stroke|clear|paint)\w*(?:rect|rectangle|line|box)\w*|(?:set|add)?(?:bounds|line)|setsize)$/i;
const COLOUR_HINT =
  /colou?r|black|white|gr[ae]y|red|green|blue|yellow|magenta|background|transparent/i;

export function purposeOf(written: WrittenRectangle, uses: readonly Use[], text: Text): Purpose {
  const { node, holder, numbers } = written;
  if (written.certainty === 'certain') return { certainty: 'certain' };
  for (const { call, position } of uses) {
    const signature = signatureOf(call, text);
    const isNamed = call.items[position]?.kind === 'binding';
    if (signature?.source === position && !isNamed) return { certainty: 'certain' };
    if (signature?.destination === position && !isNamed)
      return { reason: 'it is where the picture is drawn' };
  }

  const chain = upToStatement(node);
  const type = typeOf(node, text);
  const isTyped = RECTANGLE_TYPE.test(type);
  const keys = chain.filter((each) => each !== node && each.kind === 'binding').map(nameOf);
  // A list of lists is an animation, whatever its name.
  const own = holder
    ? nameOf(holder)
    : node.parent?.kind === 'binding'
      ? keys[0]!
      : type.startsWith(' ')
        ? nameOf(node)
        : '';
  const isBare =
    !isTyped && node.items.every(({ kind }) => kind !== 'binding') && node.kind !== 'binding';
  const outer = node.kind === 'list' && node.parent?.kind === 'call' ? nameOf(node.parent) : '';
  const nearest = [
    own,
    type,
    outer,
    node.parent?.kind === 'list' && node.parent.parent?.kind === 'binding' ? keys[0]! : '',
  ].map((name) => wordsOf(name).at(-1) ?? '');
  if (
    isBare &&
    (nearest.some((word) => COLOUR.has(word)) ||
      /\bColou?r\d*\./.test(type) ||
      (COLOUR_HINT.test(own) && [0, 1, 255].includes(numbers[3]!.value)))
  ) {
    return { reason: 'it is a colour' };
  }
  if ((isBare && nearest.some((word) => OTHER_NUMBERS.has(word))) || chain.some(isFrameNumbersCall))
    return { reason: '' };
  if (/^(?:spriteSourceSize|(?:source|sprite)ColorRect)$/.test(own)) return { reason: '' };
  if (wordsOf(own).some((word) => DESTINATION.has(word)))
    return { reason: 'it is where the picture is drawn' };
  if (text.isSelection) return { certainty: 'possible' };

  const callee = node.kind === 'call' ? nameOf(node) : '';
  const near = wordsOf(
    `${own} ${callee} ${outer} ${keys.slice(0, 2).join(' ')} ${nameOf(uses[0]?.call)}`,
  );
  const isInImage = (list: readonly string[]): boolean => list.some((word) => IN_IMAGE.has(word));
  const isShape = [node, uses[0]?.call].some(
    (call) =>
      call?.kind === 'call' &&
      (SHAPE.test(nameOf(call)) || (/^rect(?:angle)?$/.test(nameOf(call)) && call.head?.head)),
  );
  const method = wordsOf(enclosing(node, 'function')?.text ?? '');
  const isOnScreen = (list: readonly string[]): boolean =>
    list.some((word) => ON_SCREEN.has(word)) && !isInImage(list);
  if (
    isShape ||
    isOnScreen(near) ||
    /hit_?box|hurt_?box|collider|collision/i.test(own) ||
    (isOnScreen(method) && !isInImage(near))
  ) {
    return { reason: 'it is a shape on the screen' };
  }
  if (written.isDoubtful) return { certainty: 'possible' };
  // `new Sprite(sheet, 100, 200, 32, 32)` may as well say where it stands.
  const isLikely =
    callee && !isTyped && isBare
      ? (CUTTING.test(callee) &&
          !/crop/i.test(callee + (text.language === 'python' ? '' : '-').repeat(0))) ||
        (/^crop/.test(callee) && text.language !== 'python')
      : isInImage(near) && outer !== 'crop';
  return { certainty: written.certainty ?? (isLikely ? 'likely' : 'possible') };
}
