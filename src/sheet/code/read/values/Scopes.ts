import {
  addTo,
  contains,
  countBefore,
  enclosing,
  holdsStatements,
  isSelf,
  nameOf,
  type Node,
} from '../syntax/Node';

/** Where a name gets its value: a binding, or a function or loop that has it as a variable. */
export interface Definition {
  readonly node: Node;
  /** The parameter or the loop's variable. */
  readonly variable?: Node;
  /** Other code changes it, so the binding gives only its first value. */
  readonly changes?: boolean;
}

const CONSTRUCTOR = /^(?:constructor|__init__|_?init|initialize|new)$/;
/** How many writes or uses of one name are looked at. */
const NEARBY = 64;

/** The names of one text: where each is written, used and called. */
export class Scopes {
  private readonly writes = new Map<string, Node[]>();
  private readonly uses = new Map<string, Node[]>();
  private readonly calls = new Map<string, Node[]>();
  private readonly definitions = new Map<string, Node[]>();
  private readonly own = new Map<Node, Map<string, Node[]>>();

  constructor(nodes: readonly Node[]) {
    for (const node of nodes) {
      const { kind, head, parent } = node;
      if (kind === 'binding' && head?.kind === 'name' && !isOnlyDeclared(node)) {
        if (isAssignment(node)) addTo(this.writes, head.text, node);
      } else if (kind === 'call' && head?.kind === 'name') {
        // SDL_Rect clip{ … }
        addTo(isDeclaration(node) ? this.writes : this.calls, head.text, node);
      } else if (kind === 'function' || kind === 'class') {
        addTo(
          this.definitions,
          node.text || nameOf(parent?.kind === 'binding' ? parent : undefined),
          node,
        );
      } else if (kind === 'name' && parent?.head !== node) {
        addTo(this.uses, node.text, node);
      } else if (kind === 'name' && (parent?.kind === 'index' || parent?.kind === 'name')) {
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

  /** The function or class of that name, if there is just one. */
  definitionOf(name: string): Node | undefined {
    const all = this.definitions.get(name) ?? [];
    return all.length === 1 ? all[0] : all.find(({ kind }) => kind === 'class');
  }

  callsOf(callee: Node): Node[] {
    const own =
      callee.text || nameOf(callee.parent?.kind === 'binding' ? callee.parent : undefined);
    const owner = callee.type || enclosing(callee, 'class')?.text || '';
    const isConstructor = CONSTRUCTOR.test(own);
    const named = (this.calls.get(own) ?? []).filter(
      ({ head }) => !isConstructor || nameOf(head?.head) === owner,
    );
    const most = callee.head?.items.length ?? 0;
    return [...named, ...((isConstructor && this.calls.get(owner)) || [])].filter(
      (call) => call.text === '(' && call.items.length <= most && !contains(callee, call),
    );
  }

  /** For `size`, `this.size` and `self.size`. */
  find(use: Node): Definition | undefined {
    for (let scope = use.parent; scope && !use.head; scope = scope.parent) {
      if (!holdsStatements(scope)) continue;
      const variable = variablesOf(scope).find((each) => nameOf(each) === use.text);
      const own = this.ownWrites(scope, use.text);
      const before = own
        .slice(0, countBefore(own, use.start))
        .findLast((each) => !contains(each, use));
      const binding =
        before ??
        (enclosing(use, 'function') && !variable && scope.kind !== 'function' ? own[0] : undefined);
      if (binding && !contains(binding, use))
        return { node: binding, changes: this.changes(binding, use, scope) };
      if (variable && !contains(variable, use)) return { node: scope, variable };
    }
    return this.findMember(use);
  }

  private findMember(use: Node): Definition | undefined {
    const method = enclosing(use, 'function');
    const object = method?.parent?.kind === 'binding' ? method.parent.parent : method?.parent;
    const field =
      use.head && object?.kind === 'list'
        ? object.items.find((each) => each.kind === 'binding' && nameOf(each) === use.text)
        : undefined;
    const owner = field ? object : enclosing(use, 'class');
    const all = this.writesOf(use.text);
    const isMember = (write: Node): boolean =>
      write.head!.head
        ? isSelf(write.head!.head)
        : !enclosing(write, 'function') || (write.head!.type === '' && (!use.head || !!owner));
    const from = owner ? countBefore(all, owner.start) : 0;
    const members = all
      .slice(from, from + NEARBY)
      .filter(
        (each) => isMember(each) && !contains(each, use) && (!owner || contains(owner, each)),
      );
    // Without a class, `this` is whatever the same function has set.
    const near = members.findLast(
      (each) =>
        each.end <= use.start &&
        each.parent &&
        contains(each.parent, use) &&
        enclosing(each, 'function') === method,
    );
    const node = near ?? field ?? members[0];
    if (node) return { node, changes: !near && members.some((each) => each !== node) };
    const outer =
      use.head && owner ? all.slice(0, NEARBY).filter((each) => isSelf(each.head!.head)) : [];
    return outer.length === 1 ? { node: outer[0]! } : undefined;
  }

  private ownWrites(scope: Node, name: string): Node[] {
    let byName = this.own.get(scope);
    if (!byName) {
      this.own.set(scope, (byName = new Map<string, Node[]>()));
      for (const statement of scope.items) {
        // a = b = 16
        for (
          let item = statement;
          item.kind === 'binding' || isDeclaration(item);
          item = item.items[0]!
        ) {
          if (item.head?.kind === 'name' && !item.head.head && !isOnlyDeclared(item))
            addTo(byName, item.head.text, item);
          if (item.kind !== 'binding') break;
        }
      }
    }
    return byName.get(name) ?? [];
  }

  /** Whether another write can come between a binding and its use. */
  private changes(binding: Node, use: Node, scope: Node): boolean {
    if (/\b(?:const|final|readonly|constexpr)\b/.test(binding.head!.type)) return false;
    let reach =
      enclosing(use, 'function') === enclosing(binding, 'function') ? use.start : scope.end;
    for (
      let loop = enclosing(use, 'loop');
      loop && !contains(loop, binding);
      loop = enclosing(loop, 'loop')
    ) {
      reach = Math.max(reach, loop.end);
    }
    const all = this.writesOf(use.text);
    const from = countBefore(all, binding.end);
    return all
      .slice(from, from + NEARBY)
      .some(
        (other) =>
          other.start < reach &&
          !contains(other, use) &&
          other.head!.type === '' &&
          (!other.head!.head || (isSelf(other.head!.head) && scope.kind === 'class')),
      );
  }
}

/** A function's parameters, or the variables of a loop. */
export function variablesOf({ kind, head }: Node): readonly Node[] {
  if (kind === 'function')
    return head!.items.map((item) => (item.kind === 'operation' ? item.items.at(-1)! : item));
  if (kind !== 'loop') return [];
  const items = head!.items;
  const last = items.findIndex(
    (item) => item.kind === 'binding' || item.text === 'in' || item.text === 'of',
  );
  return items.slice(0, last + 1).flatMap((item) => {
    const target = item.kind === 'operation' ? item.items[0]! : item;
    const names = target.kind === 'operation' ? target.items.at(-1)! : target;
    // JavaScript's `const [x, y]` looks like an index.
    return ['list', 'index', 'call'].includes(names.kind) ? names.items : names;
  });
}

/** C++ makes a variable with `Rect clip(…)`. */
export function isDeclaration({ kind, head }: Node): boolean {
  return (
    kind === 'call' &&
    head?.kind === 'name' &&
    !head.head &&
    /^\s*(?!new\b)\w/.test(head.type) &&
    !/\[\]$/.test(head.type) &&
    head.start > -1 &&
    !/\bnew\b/.test(head.type) &&
    head.type.startsWith(' ') &&
    head.type.trim() !== ''
  );
}

function isAssignment({ text, parent }: Node): boolean {
  return text === '=' && parent?.kind !== 'list' && parent?.kind !== 'call';
}

/** `size: number` gives a type and no value. */
function isOnlyDeclared(node: Node): boolean {
  return node.text === ':' && node.items[0]!.kind === 'name';
}
