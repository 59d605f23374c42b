import { contains, countBefore, enclosing, nameOf, upToStatement, type Node } from './syntax/Node';
import type { Text } from './Text';
import { isDeclaration } from './values/Scopes';

/** A call, and the position of the argument that a value ends up in. */
export interface Use {
  readonly call: Node;
  readonly position: number;
  /** The key by which it was taken from its collection: `pipe` in `blocks["pipe"]`. */
  readonly key?: string;
}

const ADDS = /^(?:add\w*|append|push|push_?back|emplace_back|insert|put|extend)$/i;
const MOST_USES = 40;

/** The variable that keeps a value: the target of its statement, or the list that it is added to. */
export function holderOf(node: Node): Node | undefined {
  const statement = upToStatement(node).at(-1)!;
  const isAdding = statement.kind === 'call' && ADDS.test(nameOf(statement));
  const receiver = statement.head?.head;
  const list = nameOf(receiver) === 'table' ? statement.items[0] : receiver;
  const isSet = statement.kind === 'binding' || isDeclaration(statement);
  return variableIn(isSet ? statement.head : isAdding ? list : undefined);
}

/** `clips` in `clips[0]`. */
export function variableIn(node: Node | undefined): Node | undefined {
  let variable = node;
  while (variable && variable.kind !== 'name') variable = variable.head;
  return variable;
}

/** Follows values to the calls that take them. */
export class Uses {
  private readonly inFile = new Map<string, Use[]>();

  constructor(private readonly text: Text) {}

  /** The calls around it, innermost first. */
  around(node: Node): Use[] {
    const chain = upToStatement(node);
    return chain.flatMap((child, at) => {
      const call = chain[at + 1];
      if (call?.kind !== 'call' || call.text !== '(') return [];
      if (call.head === child)
        return at === 1 && /^(?:intersects|overlaps|collide|contains)/i.test(child.text)
          ? { call, position: -1 }
          : [];
      const index = chain[1]?.kind === 'index' ? chain[1].items[0] : undefined;
      return {
        call,
        position: countBefore(call.items, child.start),
        key: index?.kind === 'string' ? index.text : undefined,
      };
    });
  }

  /** The calls that take it from the function whose last statement it is. */
  ofResult(node: Node): Use[] {
    const { parent } = node;
    if (parent?.kind !== 'function' || parent.items.at(-1) !== node) return [];
    const calls = this.text.scopes.callsOf(parent).slice(0, MOST_USES);
    return calls.flatMap((call) => [...this.around(call), ...this.later(holderOf(call))]);
  }

  /** The calls that take its variable: in the code that follows it, or else anywhere. */
  later(holder: Node | undefined, hops = 2): Use[] {
    if (!holder) return [];
    const { scopes } = this.text;
    const [all, writes] = [scopes.usesOf(holder.text), scopes.writesOf(holder.text)];
    const scope = enclosing(holder, 'function') ?? this.text.root;
    const next = writes[countBefore(writes, holder.end)];
    const isReplaced = next && next.parent === holder.parent?.parent;
    const from = countBefore(all, holder.end);
    const following = all
      .slice(from, from + MOST_USES)
      .filter((use) => contains(scope, use) && !(isReplaced && use.start > next.start));
    const near = this.follow(following, hops);
    if (near.length > 0 || (holder.type !== '' && scope.kind === 'function')) return near;
    if (!this.inFile.has(holder.text))
      this.inFile.set(holder.text, []).set(holder.text, this.follow(all.slice(0, MOST_USES), hops));
    return this.inFile.get(holder.text)!;
  }

  private follow(uses: readonly Node[], hops: number): Use[] {
    return uses.flatMap((use) => {
      // A rectangle's width says nothing about where the rectangle goes.
      if (
        !this.text.spend() ||
        /^(?:[xywh]|width|height|size)$/i.test(use.parent?.kind === 'name' ? use.parent.text : '')
      )
        return [];
      const calls = this.around(use).filter(({ call }) => !ADDS.test(nameOf(call)));
      const holder = calls.length === 0 && hops > 0 ? holderOf(use) : undefined;
      return holder && holder.text !== use.text
        ? this.later(holder, hops - 1).slice(0, MOST_USES)
        : calls;
    });
  }
}
