import type { Span } from '../../Reading';
import {
  contains,
  isChange,
  isSelf,
  makeNode,
  nameOf,
  numberNode,
  valueOf,
  type Node,
} from '../syntax/Node';
import type { Text } from '../Text';
import { definitionOf, variablesOf, type Definition } from './definitions';
import { isDeclaration } from './Scopes';

/** One call of a function, one pass of a loop, one element for an index, or one branch of `a ? b : c`. */
export interface Choice {
  /** The call, the values of the loop's variables, the element or the branch. */
  readonly nodes: readonly Node[];
  readonly position: number;
}

export type Choices = ReadonlyMap<Node, Choice>;

const POSITIONS = [/^(?:x|left)$/i, /^(?:y|top)$/i, /^(?:w|width)$/i, /^(?:h|height)$/i];
const DEEPEST = 100;

/** Follows names, fields and indexes under some choices, and notes which other choices it would need. */
export abstract class Resolution {
  readonly wanted = new Set<Node>();
  /** If this is set, each node that is followed is added to it. */
  visited: Node[] | undefined;
  private readonly underWay = new Set<Node>();

  /** While guessing, a name that changes has its first value. */
  constructor(
    readonly text: Text,
    readonly choices: Choices,
    protected isGuessing: boolean,
  ) {}

  /** NaN if it is not known. */
  abstract number(node: Node): number;

  /** As far as it can, or until it is within `goal`. */
  resolve(given: Node, goal?: Span): Node {
    let node = given;
    for (let hops = 0; hops < 20; hops++) {
      const next = this.workOn(node, () => this.follow(node));
      if (!next) break;
      node = next;
      if (goal && contains(goal, node) && node.kind !== 'binding') break;
    }
    return node;
  }

  /** Gives nothing for a node that is defined by itself, and once the work is too deep or too much. */
  protected workOn<Result>(node: Node, work: () => Result): Result | undefined {
    const { underWay } = this;
    this.visited?.push(node);
    if (underWay.has(node) || underWay.size > DEEPEST || !this.text.spend()) return undefined;
    underWay.add(node);
    const result = work();
    underWay.delete(node);
    return result;
  }

  private follow(node: Node): Node | undefined {
    const { kind, text, head, items } = node;
    if (isChange(node)) return undefined;
    if (kind === 'binding' || (kind === 'list' && text === '(' && items.length === 1))
      return items[0];
    if (kind === 'operation' && text === '?') return this.chosenFor(node)?.nodes[0];
    const collection = collectionOf(node);
    if (collection) return this.elementAt(node, collection);
    if (kind !== 'name') return undefined;
    if (head && !isSelf(head)) return this.fieldOf(head, text);

    const definition = definitionOf(node, this.text.scopes);
    if (!definition) return head ? undefined : this.text.scopes.classNamed(text);
    if (definition.variable) return this.argumentFor(definition.variable, definition.node);
    const first = valueGivenBy(definition.node);
    const changes = definition.changes.filter((each) => !this.text.isSame(valueOf(each), first));
    if (changes.length === 0) return first;
    return (
      this.countedUp(node, { ...definition, changes }) ?? (this.isGuessing ? first : undefined)
    );
  }

  private chosenFor(node: Node): Choice | undefined {
    if (!this.choices.has(node)) this.wanted.add(node);
    return this.choices.get(node);
  }

  private argumentFor(variable: Node, owner: Node): Node | undefined {
    const chosen = this.chosenFor(owner)?.nodes;
    const position = variablesOf(owner)
      .filter((each) => !isSelf(each))
      .indexOf(variable);
    if (!chosen || owner.kind === 'loop') return chosen?.[position];
    const { items } = chosen[0]!;
    const named = items.find(
      (each) => each.kind === 'binding' && nameOf(each) === nameOf(variable),
    );
    const placed = items[position]?.kind === 'binding' ? undefined : items[position];
    return named ?? placed ?? (variable.text === '=' ? valueOf(variable) : undefined);
  }

  /** A name to which each pass of a loop adds the same: `x += 16`. */
  private countedUp(use: Node, { node, changes: [change, other] }: Definition): Node | undefined {
    const [loop, sum] = [change!.parent!, valueOf(change!)];
    const isStep =
      /^[-+]$/.test(sum.text) && sum.items.length === 2 && nameOf(sum.items[0]) === use.text;
    if (other || !isStep || loop.kind !== 'loop' || !contains(loop, use)) return undefined;
    const pass = this.chosenFor(loop)?.position;
    if (pass === undefined) return undefined;
    const total = makeNode('operation', '*', sum, [numberNode(pass, sum), sum.items[1]!]);
    return makeNode('operation', sum.text, sum, [valueGivenBy(node), total]);
  }

  private fieldOf(object: Node, key: string): Node | undefined {
    const holder = this.resolve(object);
    const { kind, items } = holder;
    const writes = this.text.scopes.writesOf(key).slice(0, 64);
    const assigned = writes.filter(({ head }) => head?.head && this.text.isSame(head.head, object));
    const first =
      items.slice(0, 500).find((item) => item.kind === 'binding' && nameOf(item) === key) ??
      assigned[0];
    if (first)
      return this.isGuessing || assigned.every((each) => each === first) ? first : undefined;
    if (/^(?:length|count)$/i.test(key) && isCollection(holder))
      return numberNode(items.length, holder);
    const isVector =
      kind === 'list' ||
      (kind === 'call' && /vec|point|size|rect/i.test(nameOf(holder) + holder.type));
    const position = POSITIONS.findIndex((pattern) => pattern.test(key));
    return isVector && [2, 4].includes(items.length) ? items[position % items.length] : undefined;
  }

  private elementAt(node: Node, collection: Node): Node | undefined {
    if (this.choices.has(node)) return this.choices.get(node)!.nodes[0];
    const [wasGuessing, known] = [this.isGuessing, this.wanted.size];
    this.isGuessing = false;
    const key = this.resolve(node.items[0]!);
    const index = key.kind === 'string' ? NaN : this.number(key);
    this.isGuessing = wasGuessing;
    if (key.kind === 'string') return this.fieldOf(collection, key.text);

    const isCounted = [...this.wanted].slice(known).some(({ kind }) => kind === 'loop');
    const list = this.resolve(collection);
    if (!isCollection(list)) return undefined;
    if (!Number.isNaN(index)) return list.items[index - (this.text.language === 'lua' ? 1 : 0)];
    // Any element may be meant.
    if (!isCounted) this.wanted.add(node);
    return undefined;
  }
}

/** C++ writes `int size{16}` and `Rect clip{ … }`. */
function valueGivenBy(write: Node): Node {
  return isDeclaration(write) && write.items.length === 1 ? write.items[0]! : valueOf(write);
}

/** `frames` in `frames[i]` and `frames.get(i)`. */
export function collectionOf({ kind, head, items }: Node): Node | undefined {
  if (items.length !== 1) return undefined;
  return kind === 'index'
    ? head
    : kind === 'call' && /^(?:get|at)$/.test(head!.text)
      ? head!.head
      : undefined;
}

export function isCollection({ kind, text, type, items }: Node): boolean {
  return (
    items.length > 0 &&
    (kind === 'list' || (kind === 'call' && (text === '{' || type.endsWith('[]'))))
  );
}
