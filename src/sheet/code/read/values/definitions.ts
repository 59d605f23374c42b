// Where a name gets its value.

import {
  contains,
  countBefore,
  enclosing,
  holdsStatements,
  isChange,
  isSelf,
  nameOf,
  type Node,
} from '../syntax/Node';
import type { Scopes } from './Scopes';

export interface Definition {
  /** A binding, or the function or loop that has the name as a variable. */
  readonly node: Node;
  readonly variable?: Node;
  /** The other writes that can come between the binding and the use. */
  readonly changes: readonly Node[];
}

/** How many writes of one name are looked at. */
const NEARBY = 64;
const known = new WeakMap<Node, Definition | undefined>();

/** For `size`, `this.size` and `self.size`. */
export function definitionOf(use: Node, scopes: Scopes): Definition | undefined {
  if (!known.has(use)) known.set(use, lookUp(use, scopes));
  return known.get(use);
}

function lookUp(use: Node, scopes: Scopes): Definition | undefined {
  const method = enclosing(use, 'function');
  for (let scope = use.parent; scope && !use.head; scope = scope.parent) {
    if (!holdsStatements(scope)) continue;
    const variable = variablesOf(scope).find(
      (each) => nameOf(each) === use.text && !contains(each, use),
    );
    const writes = scopes.writesIn(scope, use.text);
    const count = countBefore(writes, use.start);
    const before = [writes[count - 1], writes[count - 2]].find(
      (each) => each && !contains(each, use),
    );
    // A function runs later, so it also sees what is written below it.
    const node =
      before ?? (method && !variable && !contains(method, scope) ? writes[0] : undefined);
    if (node && !contains(node, use))
      return { node, changes: changesBetween(node, use, scope, scopes) };
    if (variable) return { node: scope, variable, changes: [] };
  }
  return memberOf(use, method, scopes);
}

/** A function's parameters, or the variables of a loop. */
export function variablesOf({ kind, head }: Node): readonly Node[] {
  if (kind === 'function') return head!.items.map(withoutPointer);
  if (kind !== 'loop') return [];
  const last = head!.items.findIndex(
    ({ kind, text }) => kind === 'binding' || text === 'in' || text === 'of',
  );
  return head!.items.slice(0, last + 1).flatMap((item) => {
    const target = withoutPointer(item.kind === 'operation' ? item.items[0]! : item);
    // JavaScript's `const [x, y]` looks like an index.
    return target.kind === 'list' || target.kind === 'index' ? target.items : target;
  });
}

function withoutPointer(node: Node): Node {
  return node.kind === 'operation' ? node.items.at(-1)! : node;
}

/** A field of the object or class that the use is in, wherever it is set. */
function memberOf(use: Node, method: Node | undefined, scopes: Scopes): Definition | undefined {
  const object = method?.parent?.kind === 'binding' ? method.parent.parent : method?.parent;
  const fields = use.head && object?.kind === 'list' ? object.items : [];
  const field = fields.find((each) => each.kind === 'binding' && nameOf(each) === use.text);
  const owner = field ? object : enclosing(use, 'class');
  const isMember = (write: Node): boolean => {
    const { head: receiver, type } = write.head!;
    if (receiver) return isSelf(receiver);
    return !enclosing(write, 'function') || (type === '' && (!use.head || owner !== undefined));
  };
  const all = scopes.writesOf(use.text);
  const members = nearby(all, owner?.start ?? 0).filter(
    (each) => isMember(each) && !contains(each, use) && (!owner || contains(owner, each)),
  );
  const justSet = members.findLast(
    (each) =>
      each.end <= use.start &&
      contains(each.parent!, use) &&
      enclosing(each, 'function') === method,
  );
  if (justSet) return { node: justSet, changes: [] };
  const node = field ?? members.find((each) => !isChange(each));
  if (node) return { node, changes: members.filter((each) => each !== node) };
  // A base class in the same file may set it.
  const inherited = use.head
    ? nearby(all, 0).filter((each) => isSelf(each.head!.head) && !contains(each, use))
    : [];
  return inherited[0] && { node: inherited[0], changes: inherited.slice(1) };
}

function changesBetween(binding: Node, use: Node, scope: Node, scopes: Scopes): Node[] {
  if (/\b(?:const|final|readonly|constexpr)\b/.test(binding.head!.type)) return [];
  let reach = enclosing(use, 'function') === enclosing(binding, 'function') ? use.start : scope.end;
  for (
    let loop = enclosing(use, 'loop');
    loop && !contains(loop, binding);
    loop = enclosing(loop, 'loop')
  ) {
    reach = Math.max(reach, loop.end);
  }
  return nearby(scopes.writesOf(use.text), binding.end).filter((other) => {
    const { head: receiver, type } = other.head!;
    return (
      other.start < reach &&
      type === '' &&
      (!receiver || (isSelf(receiver) && scope.kind === 'class'))
    );
  });
}

function nearby(writes: readonly Node[], offset: number): readonly Node[] {
  const from = countBefore(writes, offset);
  return writes.slice(from, from + NEARBY);
}
