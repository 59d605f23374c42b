// How a text nests, as far as is needed to add to it. It takes any text, also a half-typed one.

import type { Span } from '../../Reading';
import type { Source } from './Source';

/** What lies between two brackets or tags, or is indented under a key; or the whole text. */
export interface Block {
  start: number;
  end: number;
  /** What parts its items. `layout` is for elements, rules and rows, which need no mark. */
  kind: 'commas' | 'statements' | 'layout';
  /** Its bracket, or `<` for an element's content. */
  readonly opener: string;
  /** The tag or the callee that it belongs to, if any. */
  readonly head: string;
  readonly depth: number;
  readonly items: Item[];
  owner?: Item;
}

export interface Item {
  readonly start: number;
  end: number;
  readonly block: Block;
  readonly blocks: Block[];
}

const DEEPEST = 64;
const BETWEEN_COMMAS = /[^\s,](?:[^,]*[^\s,])?/g;
const STATEMENT = /[^\s;](?:[^;\n]+|(?<=[=,+\\]\s*)\n|\n(?=\s*[{.=]))*;?/g;
const FLAT_ITEMS = {
  css: /[^\s;][^;}]*[;}]?/g,
  scene: /\[[^]*?(?=\n\[|$)/g,
  table: /\S.*/g,
  yaml: /\S.*/g,
  json: /\S[^]*/g,
};

export function outline(source: Source): Block {
  const root = newBlock(0, source.code.length, '', '', 0);
  if (source.is('xml')) readElements(source, root);
  else readBrackets(source, root);
  if (source.is('yaml')) nestLines(source, root);
  return root;
}

/** The items around a span, the innermost first. */
export function itemsAround(root: Block, { start, end }: Span): Item[] {
  const around: Item[] = [];
  const holds = (each: Span): boolean => each.start <= start && end <= each.end;
  for (let item = root.items.find(holds); item; item = item.blocks.find(holds)?.items.find(holds)) {
    around.unshift(item);
  }
  return around;
}

function newBlock(start: number, end: number, opener: string, head: string, depth: number): Block {
  return { start, end, kind: 'layout', opener, head, depth, items: [] };
}

function addItem(block: Block, start: number, end: number): Item {
  const item = { start, end, block, blocks: [] };
  block.items.push(item);
  return item;
}

function adopt(owner: Item, block: Block): Block {
  block.owner = owner;
  owner.blocks.push(block);
  return block;
}

function readElements({ code }: Source, root: Block): void {
  let block = root;
  for (const { 0: tag, 1: closes, 2: name, index } of code.matchAll(/<(\/?)([^\s/>]+)[^<>]*>/g)) {
    const end = index + tag.length;
    if (!closes) {
      const item = addItem(block, index, end);
      if (tag.endsWith('/>')) continue;
      block = adopt(item, newBlock(end, end, '<', name!, block.depth + 1));
    } else if (block.owner) {
      const { owner } = block;
      [block.end, owner.end] = [index, end];
      if (block.items.length === 0 && code.slice(block.start, index).trim()) owner.blocks.pop();
      block = owner.block;
    }
  }
}

function readBrackets(source: Source, root: Block): void {
  const { code } = source;
  const marks = source.is('lua') ? /[()[\]{}]|\b(?:function|do|if|end)\b/g : /[()[\]{}]/g;
  const inner = new Map<Block, Block[]>([[root, []]]);
  const open = [root];
  for (const { 0: mark, index } of source.is('table') ? [] : code.matchAll(marks)) {
    if (/[)\]}e]/.test(mark)) {
      if (open.length > 1) open.pop()!.end = index;
      continue;
    }
    const head = /[\w.]*[\])>]?$/.exec(code.slice(Math.max(0, index - 40), index))![0];
    const block = newBlock(index + mark.length, code.length, mark, head, open.length);
    if (open.length < DEEPEST) inner.set(block, []).get(open.at(-1)!)!.push(block);
    open.push(block);
  }
  const flatItems = FLAT_ITEMS[source.language as keyof typeof FLAT_ITEMS] as RegExp | undefined;
  for (const [block, children] of inner) {
    let [flat, from] = ['', block.start];
    for (const { start, end } of children) {
      flat += code.slice(from, start) + '_'.repeat(end - start);
      from = end;
    }
    flat += code.slice(from, block.end);
    const isFlat = block === root && flatItems;
    if (!isFlat) block.kind = hasCommas(source, block, flat) ? 'commas' : 'statements';
    let next = 0;
    const pattern = isFlat || (block.kind === 'commas' ? BETWEEN_COMMAS : STATEMENT);
    for (const { 0: text, index } of flat.matchAll(pattern)) {
      const start = block.start + index;
      const item = addItem(block, start, start + text.trimEnd().length);
      while (children[next] && children[next]!.start <= item.end) adopt(item, children[next++]!);
    }
    // Frames go between rules and sections, never into one.
    if (source.is('css', 'scene')) return root.items.forEach(({ blocks }) => blocks.splice(0));
  }
}

function hasCommas(source: Source, { opener, start, owner }: Block, flat: string): boolean {
  if (opener !== '{') return opener === '(' || opener === '[';
  if (!source.is('csharp', 'java', 'script', 'c', 'other')) return true;
  const before = source.code.slice(owner?.start, start - 1).trimEnd();
  if (flat.includes(';')) return false;
  if (/(^|[=,:\]]|\b(return|default)|\bnew\b[^=]*)$/.test(before)) return true;
  return !/(\)|=>)$/.test(before) && /,|^\s*\{_*}\s*$/.test(flat);
}

/** A list may stand at the indentation of its key. */
function nestLines(source: Source, root: Block): void {
  const levelOf = ({ start }: Span): number =>
    source.indentAt(start).length + (source.code[start] === '-' ? 0.5 : 0);
  const open: Item[] = [];
  for (const line of root.items.splice(0)) {
    if (source.codeOf(line) === '---') continue;
    while (open.length > 0 && levelOf(open.at(-1)!) >= levelOf(line)) open.pop();
    const block = open.at(-1)?.blocks.at(-1) ?? root;
    const item = addItem(block, line.start, line.end);
    for (const each of line.blocks) adopt(item, each);
    adopt(item, newBlock(line.end, line.end, '', '', open.length + 1));
    for (const each of open) each.end = each.blocks.at(-1)!.end = line.end;
    open.push(item);
  }
}
