// Which of several readings of one call counts.

import { isRectangleType, typeOf } from './idioms/rectangleType';
import { signatureOf } from './idioms/signatures';
import type { Outcome } from './outcomes';
import { addTo, nameOf, type Node } from './syntax/Node';
import type { Text } from './Text';

/** Whether it reads a call of the project's own helper by nothing but its numbers. */
export function isUnknownHelperCall({ node, written }: Outcome, text: Text): boolean {
  return (
    node === written.node &&
    node.kind === 'call' &&
    node.text === '(' &&
    !signatureOf(node, text) &&
    !isRectangleType(typeOf(node, text))
  );
}

/**
 * The calls like `grab(2, 1, 32, 32)`, of a helper in another file. As pixels their rectangles would
 * lie on top of each other, so they count cells; but from 0 or from 1, and by row or by column?
 */
export function callsThatCountCells(helperCalls: readonly Outcome[]): Set<Node> {
  const byCallee = new Map<string, Outcome[]>();
  for (const each of helperCalls) addTo(byCallee, nameOf(each.node), each);
  const counting = [...byCallee.values()].filter((calls) => {
    const frames = calls.flatMap((each) => each.frames);
    const corners = new Set(frames.map(({ x, y }) => `${x} ${y}`));
    return (
      corners.size > 1 &&
      frames.every(({ x, y, width, height }) => x < width && y < height && x + y < 40)
    );
  });
  return new Set(counting.flat().map(({ node }) => node));
}
