import type { CodePlace, Span } from '../../Reading';
import { keyOf } from './naming';
import { itemsAround, type Block, type Item } from './outline';
import { contains, type Source } from './Source';

/** A rectangle that is in the text already, and what is written once for each such frame. */
export interface Neighbour {
  readonly place: CodePlace;
  /** A list's item, an element, a row or a statement. */
  readonly item: Item;
}

/** A key that says what a value is, and not which one. */
export const ROLE =
  /^["']?(frame|(src|source)?_?rect(angle)?|source|src|quad|region|bounds)["']?$/i;
const LISTING_CALL = /(^|\.)(of|asList|\w+Of|\w*Animation)$/;
/** More than this around a rectangle is other code. */
const LONGEST_WRAPPING = 400;

/** Which parts of a text hold its rectangles, and which of those parts are lists of frames. */
export class Neighbours {
  readonly all: Neighbour[];
  private readonly counts = new Map<Item, number>();
  private readonly holders = new Map<Block, Item[]>();
  private readonly listHeads = new Set<string>();

  constructor(
    private readonly source: Source,
    root: Block,
    places: readonly CodePlace[],
  ) {
    const chains = places.map((place) => itemsAround(root, place));
    for (const item of chains.flat()) {
      const { block } = item;
      const holders = this.holdersIn(block);
      if (!this.counts.has(item)) holders.push(item);
      this.holders.set(block, holders);
      this.counts.set(item, this.countIn(item) + 1);
      if (holders.length > 1 && block.head) this.listHeads.add(block.head);
    }
    this.all = places.flatMap((place, at) => {
      const chain = chains[at]!;
      const item = chain.find((each, level) => this.isWhole(each, chain[level + 1], place));
      const isWritten =
        place.slots.length > 0 && place.slots.every((slot) => contains(place, slot));
      return item && isWritten ? { place, item } : [];
    });
  }

  countIn(item: Item): number {
    return this.counts.get(item) ?? 0;
  }

  /** Its items that hold a rectangle. */
  holdersIn(block: Block): Item[] {
    return this.holders.get(block) ?? [];
  }

  /** Whether a block is a list of frames, or would be one if it had any. */
  isList(block: Block): boolean {
    const { kind, opener, head, items } = block;
    const holders = this.holdersIn(block);
    const [first] = holders;
    if (kind === 'statements' || (first && /\bfor\b/.test(this.source.codeOf(first)))) return false;
    if (holders.length > 1 || this.listHeads.has(head) || LISTING_CALL.test(head)) return true;
    // A call's arguments, or an index.
    if (head && opener !== '{' && opener !== '<') return false;
    if (!first) {
      const isObject = opener === '{' && !this.source.is('csharp', 'java', 'c', 'lua');
      const isNamed = items.some((item) => keyOf(this.source, item));
      return /[[{]/.test(opener) ? !isObject && !isNamed : opener !== '(' && items.length === 0;
    }
    const key = keyOf(this.source, first);
    if (key) return items.length === 1 && !ROLE.test(this.source.textOf(key));
    const kindOf = (item: Span): string => /^<?[a-z]+|./i.exec(this.source.codeOf(item))![0];
    const isCount = (item: Span): boolean => /^<\w*(count|num)/i.test(kindOf(item));
    return items.some(isCount) || items.every((item) => kindOf(item) === kindOf(first));
  }

  private isWhole(item: Item, outer: Item | undefined, place: Span): boolean {
    const { block } = item;
    if (!outer || block.kind === 'statements' || this.isList(block)) return true;
    const key = block.kind === 'commas' && keyOf(this.source, item, place);
    return (
      (key && !ROLE.test(this.source.textOf(key))) ||
      this.countIn(outer) > 1 ||
      outer.end - outer.start > item.end - item.start + LONGEST_WRAPPING ||
      // The root of a data file cannot be repeated.
      (!outer.block.owner && this.source.is('xml', 'json')) ||
      holdsStatements(outer)
    );
  }
}

export function holdsStatements({ blocks }: Item): boolean {
  return blocks.some(({ kind, items }) => kind === 'statements' || items.some(holdsStatements));
}
