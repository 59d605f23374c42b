import { addTo, contains, enclosing, isSelf, nameOf, type Node } from '../syntax/Node';

const CONSTRUCTOR = /^(?:constructor|__init__|_?init|initialize|new)$/;

/** The names of one text: where each is written, used, called and defined. */
export class Scopes {
  private readonly writes = new Map<string, Node[]>();
  private readonly uses = new Map<string, Node[]>();
  private readonly calls = new Map<string, Node[]>();
  private readonly definitions = new Map<string, Node[]>();
  private readonly statements = new Map<Node, Map<string, Node[]>>();

  constructor(nodes: readonly Node[]) {
    for (const node of nodes) {
      const { kind, head, parent } = node;
      if (kind === 'binding' && head?.kind === 'name') {
        const isField = node.text === ':' || parent?.kind === 'list' || parent?.kind === 'call';
        if (!isField) addTo(this.writes, head.text, node);
      } else if (kind === 'call' && head?.kind === 'name') {
        addTo(isDeclaration(node) ? this.writes : this.calls, head.text, node);
      } else if (kind === 'function' || kind === 'class') {
        addTo(this.definitions, titleOf(node), node);
      } else if (
        kind === 'name' &&
        (parent?.head !== node || /^(?:index|name)$/.test(parent.kind))
      ) {
        addTo(this.uses, node.text, node);
      }
    }
  }

  writesOf(name: string): readonly Node[] {
    return this.writes.get(name) ?? [];
  }

  usesOf(name: string): readonly Node[] {
    return this.uses.get(name) ?? [];
  }

  classNamed(name: string): Node | undefined {
    return this.definitions.get(name)?.find(({ kind }) => kind === 'class');
  }

  /** The writes of a name that are statements of that very block. */
  writesIn(block: Node, name: string): readonly Node[] {
    let byName = this.statements.get(block);
    if (!byName) {
      this.statements.set(block, (byName = new Map<string, Node[]>()));
      for (const write of block.items.flatMap(writesAt)) addTo(byName, write.head!.text, write);
    }
    return byName.get(name) ?? [];
  }

  callsOf(callee: Node): Node[] {
    const name = titleOf(callee);
    const owner = enclosing(callee, 'class');
    const ownerName = callee.type || (owner?.text ?? '');
    const named = this.calls.get(name) ?? [];
    const hasNamesakes = (this.definitions.get(name) ?? []).some(
      (other) => other.kind === 'function' && enclosing(other, 'class') !== owner,
    );
    const calls = CONSTRUCTOR.test(name)
      ? [
          ...named.filter(({ head }) => nameOf(head?.head) === ownerName),
          ...(this.calls.get(ownerName) ?? []),
        ]
      : named.filter(
          (call) =>
            !hasNamesakes ||
            (enclosing(call, 'class') === owner && (!call.head?.head || isSelf(call.head.head))),
        );
    const { items } = callee.head!;
    const length = /\bparams\b/.test(items.at(-1)?.type ?? '') ? Infinity : items.length;
    return calls.filter(
      (call) => call.text === '(' && call.items.length <= length && !contains(callee, call),
    );
  }
}

/** C++ makes a variable with `Rect clip(…)`. A declared name's type begins with a space. */
export function isDeclaration({ kind, head }: Node): boolean {
  return (
    kind === 'call' && head?.kind === 'name' && !head.head && /^ (?!.*\bnew\b)/.test(head.type)
  );
}

/** A function without a name has that of its variable or key. */
function titleOf({ text, parent }: Node): string {
  return text || (parent?.kind === 'binding' ? nameOf(parent) : '');
}

/** Two for `a = b = 16`, and none for `size: number`, which gives only a type. */
function writesAt(statement: Node): Node[] {
  if (isDeclaration(statement)) return [statement];
  const writes: Node[] = [];
  for (let item = statement; item.kind === 'binding'; item = item.items[0]!) {
    const isType = item.text === ':' && item.items[0]!.kind === 'name';
    if (item.head!.kind === 'name' && !item.head!.head && !isType) writes.push(item);
  }
  return writes;
}
