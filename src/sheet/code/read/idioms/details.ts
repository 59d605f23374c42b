import { holdsStatements, nameOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Fields, numberIn, pairOf, pointIn } from './Fields';
import type { WrittenRectangle } from './Written';

/** Adds what stands beside a rectangle: fields, or `Frame(rectangle, origin, duration)`. */
export function withDetails(written: WrittenRectangle, item: Node, text: Text): WrittenRectangle {
  const list = item.parent;
  if (!list || list.items.length > 16 || (holdsStatements(list) && !text.isSelection))
    return written;

  const fields = new Fields(text, list.items);
  const [first, second, third] = list.items;
  const pair = first === item && second?.kind !== 'binding' && pairOf(second);
  const origin = pair && pointIn(pair, text);
  const duration = origin && third?.kind === 'number' && numberIn(third, text);
  // TexturePacker gives a turned frame's upright size.
  const flag = fields.get('rotated', 'texturerotated');
  const isTurned =
    flag && /^(?:frame|textureRect)$/.test(nameOf(item)) && valueOf(flag).text === 'true';
  const [x, y, width, height] = written.numbers as [Node, Node, Node, Node];
  return {
    ...written,
    numbers: isTurned ? [x, y, height, width] : written.numbers,
    details: {
      ...(origin && { origin }),
      ...(duration && { duration }),
      ...fields.details(),
      ...written.details,
      ...(isTurned && { rotation: 90 }),
    },
  };
}
