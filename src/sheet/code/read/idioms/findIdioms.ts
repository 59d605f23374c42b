import type { CodeGrid } from '../../Reading';
import { addTo, holdsStatements, nameOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { withDetails } from './details';
import { anim8CellsIn, gridsIn } from './grids';
import { rectanglesInList, rectanglesInString } from './numbers';
import { phaserCellsIn } from './phaserIndexes';
import { rectanglesInFields } from './records';
import type { WrittenGrid, WrittenRectangle } from './Written';

/** An atlas's record of what was trimmed from a frame. */
const TRIM = /^(?:spriteSourceSize|(?:source|sprite)ColorRect)$/;

export function findRectangles(text: Text): WrittenRectangle[] {
  const all = text.nodes.flatMap((node) => {
    if (node.parent?.kind === 'binding' && TRIM.test(nameOf(node.parent))) return [];
    if (node.kind === 'string') return rectanglesInString(node);
    if (!hasItems(node)) return [];
    const keyed = rectanglesInFields(node, text);
    return keyed.some((each) => each.node === node)
      ? keyed
      : [...keyed, ...rectanglesInList(node, text)];
  });
  const itemOf = ({ node }: WrittenRectangle): Node =>
    node.parent?.kind === 'binding' ? node.parent : node;
  const byList = new Map<Node | undefined, WrittenRectangle[]>();
  for (const each of all) addTo(byList, itemOf(each).parent, each);
  return all.map((each) =>
    byList.get(itemOf(each).parent)!.length === 1 ? withDetails(each, itemOf(each), text) : each,
  );
}

/** Phaser's indexes count in `sheetGrid` where the text loads none. */
export function findGrids(text: Text, sheetGrid: CodeGrid | undefined): WrittenGrid[] {
  const whole = text.nodes.filter(hasItems).flatMap((node) => gridsIn(node, text));
  const byNode = new Map(whole.map((each) => [each.node, each]));
  const anim8 =
    whole.length > 0 ? text.nodes.flatMap((node) => anim8CellsIn(node, byNode, text)) : [];
  return [...whole, ...anim8, ...phaserCellsIn(text, whole, sheetGrid)];
}

/** A function's parameters and a loop's heading are no data. */
function hasItems(node: Node): boolean {
  const isHeading = node.parent?.head === node && holdsStatements(node.parent);
  return !isHeading && (node.kind === 'list' || node.kind === 'call' || holdsStatements(node));
}
