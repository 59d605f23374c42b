// The cells that Phaser code names by index.

import type { CodeGrid } from '../../Reading';
import { nameOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { roundOff } from '../values/arithmetic';
import { Fields, numberIn } from './Fields';
import { rangeOf } from './grids';
import { nameIn } from './records';
import type { WrittenGrid } from './Written';

export function isFrameNumbersCall(node: Node | undefined): boolean {
  return node?.kind === 'call' && nameOf(node) === 'generateFrameNumbers';
}

/** In the grid that the text loads under that key, or else in `fallback`. */
export function phaserCellsIn(
  text: Text,
  loaded: readonly WrittenGrid[],
  fallback?: CodeGrid,
): WrittenGrid[] {
  if (loaded.length === 0 && !fallback) return [];
  const byKey = new Map(loaded.map((each) => [each.name, each]));
  const pivotField = text.nodes.find(
    (node) => node.kind === 'binding' && nameOf(node) === 'customPivot',
  );
  const pivot = new Fields(text, pivotField?.parent?.items);

  return text.nodes.flatMap((node): WrittenGrid[] => {
    const isCall = isFrameNumbersCall(node);
    const isPose =
      node.kind === 'list' &&
      node.items.some(
        (item) =>
          item.kind === 'binding' && nameOf(item) === 'frame' && valueOf(item).kind === 'number',
      );
    if (!isCall && !isPose) return [];
    const fields = new Fields(text, isCall ? node.parent?.parent?.items.slice(0, 32) : node.items);
    const image = isCall ? node.items[0] : fields.get('key')?.items[0];
    const whole = (image && byKey.get(image.text)) ?? (text.isSelection ? loaded[0] : undefined);
    const grid = whole?.grid ?? fallback;
    if (!grid) return [];
    if (!isCall) {
      return [
        {
          node,
          image,
          certainty: 'certain',
          grid: { ...grid, indexes: [fields.number('frame')!], details: fields.details() },
        },
      ];
    }
    const cells = cellsOf(node, text);
    const [x, y, rate] = [
      pivot.number('pivotx'),
      pivot.number('pivoty'),
      fields.number('framerate'),
    ];
    const duration = roundOff(
      rate ? 1000 / rate : (fields.number('duration') ?? 0) / (cells.indexes?.length ?? Infinity),
    );
    const origin = x !== undefined &&
      y !== undefined &&
      grid.cell && { x: roundOff(x * grid.cell.width), y: roundOff(y * grid.cell.height) };
    const details = { ...(origin && { origin }), ...(duration > 0 && { duration }) };
    return [
      {
        node,
        image,
        certainty: 'certain',
        grid: { ...grid, ...cells, details },
        name: nameIn(fields),
      },
    ];
  });
}

/** A list or a range. An end of -1 is the last cell. */
function cellsOf(call: Node, text: Text): Pick<CodeGrid, 'indexes' | 'first'> {
  const options = new Fields(text, call.items[1]?.items);
  const listed = options.get('frames');
  if (listed)
    return { indexes: valueOf(listed).items.flatMap((item) => numberIn(item, text) ?? []) };
  const [first = 0, end = -1] = [options.number('start'), options.number('end')];
  return end === -1 ? { first } : { indexes: rangeOf(first, end) };
}
