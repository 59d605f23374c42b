import type { Span } from '../../Reading';

/**
 * One shape of tree for every language and data format.
 *
 * | kind      | text          | head             | items      |
 * | --------- | ------------- | ---------------- | ---------- |
 * | number    | its unit      |                  |            |
 * | string    | its content   |                  |            |
 * | name      | the name      | before the dot   |            |
 * | index     |               | what is indexed  | the index  |
 * | call      | the bracket   | what is called   | arguments  |
 * | list      | the bracket   |                  | items      |
 * | operation | the operator  |                  | operands   |
 * | binding   | `=` or `:`    | the target       | the value  |
 * | function  | its name      | its parameters   | statements |
 * | class     | its name      |                  | statements |
 * | loop      |               | what it runs on  | statements |
 * | block     |               | its condition    | statements |
 */
export interface Node {
  readonly kind:
    | 'number'
    | 'string'
    | 'name'
    | 'index'
    | 'call'
    | 'list'
    | 'operation'
    | 'binding'
    | 'function'
    | 'class'
    | 'loop'
    | 'block';
  readonly text: string;
  readonly head: Node | undefined;
  readonly items: readonly Node[];
  start: number;
  end: number;
  /** A number's value; for a string, the offset of its content. */
  value: number;
  /** The words that declare a name: `const int`, `new`. */
  type: string;
  startsLine: boolean;
  parent: Node | undefined;
}

export function makeNode(
  kind: Node['kind'],
  text: string,
  { start, end }: Span,
  items: readonly Node[] = [],
  head?: Node,
): Node {
  const parent = undefined;
  return { kind, text, head, items, start, end, value: 0, type: '', startsLine: false, parent };
}

export function numberNode(value: number, span: Span, unit = ''): Node {
  return Object.assign(makeNode('number', unit, span), { value });
}

export function stringNode(text: string, span: Span, offset = span.start): Node {
  return Object.assign(makeNode('string', text, span), { value: offset });
}

export function fieldNode(key: string, value: Node, span: Span = value): Node {
  return makeNode('binding', ':', span, [value], makeNode('name', key, span));
}

export function spanOf(nodes: readonly Span[]): Span {
  return {
    start: nodes.reduce((least, { start }) => Math.min(least, start), Infinity),
    end: nodes.reduce((most, { end }) => Math.max(most, end), 0),
  };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Every node in the order of the text, each given its parent. It stops after `most`. */
export function nodesIn(root: Node, most = Infinity): Node[] {
  const nodes: Node[] = [];
  // A long sum is a deep tree, so this does not recurse.
  const waiting = [root];
  for (let node = waiting.pop(); node && nodes.length < most; node = waiting.pop()) {
    nodes.push(node);
    for (let at = Math.min(node.items.length, most) - 1; at >= -1; at--) {
      const child = at < 0 ? node.head : node.items[at];
      if (!child) continue;
      child.parent = node;
      waiting.push(child);
    }
  }
  return nodes;
}

export function holdsStatements({ kind }: Node): boolean {
  return kind === 'function' || kind === 'class' || kind === 'loop' || kind === 'block';
}

export function enclosing(node: Node, kind: Node['kind']): Node | undefined {
  let outer = node.parent;
  while (outer && outer.kind !== kind) outer = outer.parent;
  return outer;
}

/** A node and those around it, as far as its statement. */
export function upToStatement(node: Node): Node[] {
  const chain = [node];
  for (let at = node.parent; at && !holdsStatements(at) && chain.length < 16; at = at.parent) {
    chain.push(at);
  }
  return chain;
}

/** What something is called: `b` for `a.b`, `a.b()`, `b[0]`, `a["b"]`, `["b"]` and `b = 1`. */
export function nameOf(node: Node | undefined): string {
  for (let at = node, hops = 0; at && hops < 16; at = at.head ?? at.items.at(-1), hops++) {
    if (at.kind === 'name' || at.kind === 'string') return at.text;
    if (at.kind === 'index' && at.items[0]?.kind === 'string') return at.items[0].text;
  }
  return '';
}

/** A binding's value, or else the node itself. */
export function valueOf(node: Node): Node {
  return node.kind === 'binding' ? node.items[0]! : node;
}

/** `x += 16` and `x++`, whose sum begins where they do. */
export function isChange(node: Node): boolean {
  return node.kind === 'binding' && node.text === '=' && valueOf(node).start === node.start;
}

export function isSelf(node: Node | undefined): boolean {
  return node?.kind === 'name' && (node.text === 'this' || node.text === 'self');
}

/** How many of the nodes, which are in the order of the text, start before an offset. */
export function countBefore(nodes: readonly Span[], offset: number): number {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nodes[middle]!.start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}
