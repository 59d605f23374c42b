import type { Span } from '../../Reading';
import { keyOf } from './naming';
import type { Neighbours } from './Neighbours';
import { itemsAround, type Block } from './outline';
import type { Source } from './Source';

/** Where frames can go. `isValue` means after `=` or the like, where a list needs no name. */
export interface Spot {
  readonly block: Block;
  readonly offset: number;
  readonly isValue?: boolean;
}

/** The cursor, or else the end of the item that it is in the middle of. */
export function findSpot(
  source: Source,
  root: Block,
  neighbours: Neighbours,
  places: readonly Span[],
  cursor: number,
): Spot {
  const isAround = ({ start, end }: Span): boolean => start < cursor && cursor < end;
  const frame = neighbours.all.find(
    ({ item }) => isAround(item) || (source.is('yaml') && item.end === cursor),
  )?.item;
  if (frame && neighbours.countIn(frame) === 1) return { block: frame.block, offset: frame.end };

  const [first] = root.items;
  // Rows go below the line that names the columns.
  if (source.is('table') && first && cursor <= first.start && !/\b\d/.test(source.textOf(first)))
    return { block: root, offset: first.end };

  const place = places.find(isAround);
  let block = (place && itemsAround(root, place)[0]?.block) ?? blockAt(source, root, cursor);
  if (isValueMissing(source, cursor) && !(block.opener && neighbours.isList(block))) {
    return { block, offset: cursor, isValue: true };
  }
  const takesItems = (each: Block): boolean =>
    each.kind === 'statements' ||
    (each.opener === '{' && each.items.every((item) => keyOf(source, item))) ||
    (each.kind === 'layout' && (each.items.length > 0 || each.opener === '<')) ||
    (neighbours.isList(each) && (each.kind === 'commas' || source.code[each.start - 1] === ':'));
  while (block.owner && !takesItems(block)) block = block.owner.block;
  // A data file has one root.
  if (block === root && source.is('xml', 'json')) block = root.items[0]?.blocks[0] ?? root;
  const isInside = source.is('yaml') || (block.start <= cursor && cursor <= block.end);
  const offset = isInside ? cursor : cursor < block.start ? block.start : block.items.at(-1)?.end;
  return { block, offset: block.items.find(isAround)?.end ?? offset ?? block.start };
}

function blockAt(source: Source, root: Block, cursor: number): Block {
  const line = source.lineAt(cursor);
  if (source.is('yaml') && !source.codeOf(line).trim()) return blockByIndent(source, root, cursor);
  const holds = ({ start, end }: Span): boolean => start <= cursor && cursor <= end;
  const [item] = itemsAround(root, { start: cursor, end: cursor });
  return item?.blocks.find(holds) ?? item?.block ?? root;
}

/** On an empty line of YAML: as deep as the cursor is indented, and no less than the next line. */
function blockByIndent(source: Source, root: Block, cursor: number): Block {
  const column = cursor - source.lineAt(cursor).start;
  for (let block = root; ;) {
    const item = block.items.findLast(({ start }) => start < cursor);
    const inner = item?.blocks.at(-1);
    if (!item || !inner) return block;
    const isDeeper = column > source.indentAt(item.start).length;
    if (!isDeeper && cursor > inner.end) return block;
    block = inner;
  }
}

function isValueMissing(source: Source, cursor: number): boolean {
  if (source.is('xml', 'css', 'scene', 'table', 'yaml')) return false;
  const before = source.code.slice(source.lineAt(cursor).start, cursor);
  const after = source.code.slice(cursor, source.lineAt(cursor).end);
  if (/[(,]\s*$/.test(before)) return /^\s*[,)]/.test(after);
  // A colon may as well open a block.
  const isAfterKey =
    /(^\s*|[,{]\s*)("+|\w+)\s*:\s*$/.test(before) && !/else|try|default/.test(before);
  const isOpen = isAfterKey || /(=|\breturn)\s*$/.test(before);
  return isOpen && /^\s*([,;)}]|$)/.test(after) && !/^\s*[[{]/.test(source.code.slice(cursor));
}
