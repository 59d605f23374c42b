import type { Span } from '../../Reading';
import { contains, enclosing, isSelf, makeNode, nameOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { calculate, functionNamed } from './arithmetic';
import { isDeclaration, variablesOf } from './Scopes';

/** What each choice has come to: a function's call, a loop's values for its variables, an index's element. */
export type Choices = ReadonlyMap<Node, readonly Node[]>;

/** Stands for an image's width or height, which the text does not give. It divides evenly, so `width / 4` stays recognisable. */
export const IMAGE_SIDE = 2 ** 6 * 3 ** 3 * 5 ** 2 * 7 * 11 * 13;

const SIDE = /^(?:get_?)?(?:size|dimensions|w|h|width|height)$/i;
const IMAGE = /tex|sheet|image|img|sprite|atlas|bitmap|surface/i;
const POSITIONS = [/^(?:x|left)$/i, /^(?:y|top)$/i, /^(?:w|width)$/i, /^(?:h|height)$/i];
const DEEPEST = 100;

/** Works out what expressions come to under some choices, and notes what else it would need. */
export class Evaluation {
  /** The functions, loops and indexes for which no choice has been made. */
  readonly wanted = new Set<Node>();
  /** The first name with no known value. */
  unknown: string | undefined;
  private depth = 0;

  /** With a `guess`, a name that changes has its first value, and an unknown one has the guess. */
  constructor(
    readonly text: Text,
    readonly choices: Choices,
    private readonly guess?: number,
  ) {}

  /** NaN if it is not known. */
  number(given: Node): number {
    if (given.kind === 'number') return given.value;
    if (this.depth > DEEPEST || !this.text.spend()) return NaN;
    this.depth++;
    const number = this.calculate(this.resolve(given));
    this.depth--;
    return number;
  }

  /** Follows names, fields and indexes as far as it can, or until it is within `goal`. */
  resolve(given: Node, goal?: Span): Node {
    let node = given;
    if (this.depth > DEEPEST) return node;
    this.depth++;
    for (let hops = 0; hops < 20 && this.text.spend(); hops++) {
      const next = this.follow(node);
      if (!next) break;
      node = next;
      if (goal && contains(goal, node) && node.kind !== 'binding') break;
    }
    this.depth--;
    return node;
  }

  private follow(node: Node): Node | undefined {
    const { kind, head, items } = node;
    if (kind === 'binding') return items[0];
    if (kind === 'list') return node.text === '(' && items.length === 1 ? items[0] : undefined;
    if (kind === 'index') return this.elementAt(node, head!, items[0]);
    if (kind === 'call' && /^(?:get|at)$/.test(nameOf(node)) && head?.head && items.length === 1) {
      return this.elementAt(node, head.head, items[0]);
    }
    if (kind !== 'name') return undefined;
    if (head && !isSelf(head)) return this.fieldOf(head, node.text);

    const definition = this.text.scopes.find(node);
    if (!definition) return head ? undefined : this.text.scopes.definitionOf(node.text);
    const { node: owner, variable, changes } = definition;
    if (!variable)
      return changes && this.guess === undefined
        ? undefined
        : isDeclaration(owner)
          ? owner
          : owner.items[0];
    const chosen = this.choices.get(owner);
    if (!chosen) return void this.wanted.add(owner);
    const variables = variablesOf(owner).filter((each) => !isSelf(each));
    if (owner.kind === 'loop') return chosen[variables.indexOf(variable)];
    const given = chosen[0]?.items ?? [];
    const positional = given[variables.indexOf(variable)];
    return (
      given.find((each) => each.kind === 'binding' && nameOf(each) === node.text) ??
      (positional?.kind === 'binding' ? undefined : positional) ??
      (variable.text === '=' && chosen[0] ? variable.items[0] : undefined)
    );
  }

  private fieldOf(object: Node, key: string): Node | undefined {
    const holder = this.resolve(object);
    const { kind, items } = holder;
    const writes = this.text.scopes.writesOf(key).slice(0, 64);
    const assigned = writes.filter(({ head }) => head?.head && this.text.isSame(head.head, object));
    const field = items
      .slice(0, 500)
      .find((item) => item.kind === 'binding' && keyOf(item) === key);
    const first = field ?? assigned[0];
    if (first)
      return assigned.some((each) => each !== first) && this.guess === undefined
        ? undefined
        : first;
    if (/^(?:length|count|size)$/i.test(key) && (kind === 'list' || holder.text === '{')) {
      return Object.assign(makeNode('number', '', holder), { value: items.length });
    }
    const isVector = kind === 'call' && /vec|point|size|rect/i.test(nameOf(holder) + holder.type);
    const position = POSITIONS.findIndex((pattern) => pattern.test(key));
    return (isVector || kind === 'list') && position >= 0 && [2, 4].includes(items.length)
      ? items[position % items.length]
      : undefined;
  }

  private elementAt(node: Node, object: Node, index: Node | undefined): Node | undefined {
    const chosen = this.choices.get(node);
    if (chosen || !index) return chosen?.[0];
    const key = this.resolve(index);
    if (key.kind === 'string') return this.fieldOf(object, key.text);
    const list = this.resolve(object);
    if (!isCollection(list)) return undefined;
    const exact = new Evaluation(this.text, this.choices);
    exact.depth = this.depth;
    const at = exact.number(index);
    if (!Number.isNaN(at)) return list.items[at - (this.text.language === 'lua' ? 1 : 0)];
    this.wanted.add([...exact.wanted].find(({ kind }) => kind === 'loop') ?? node);
    return undefined;
  }

  private calculate(node: Node): number {
    const { kind, text, items } = node;
    if (kind === 'number') return node.value;
    if (kind === 'string') return /^-?\d+(?:\.\d+)?(?:px)?$/.test(text) ? parseFloat(text) : NaN;
    if (kind === 'operation' && text !== '?') {
      const [a = NaN, b] = items.map((item) => this.number(item));
      if (b === undefined) return text === '-' ? 0 - a : NaN;
      const result = calculate(text, a, b);
      const isWhole =
        text === '/' && /^(?:c|gdscript)$/.test(this.text.language) && !this.isFloat(node);
      return isWhole ? Math.trunc(result) : result;
    }
    const convert = kind === 'call' && items.length === 1 && functionNamed(nameOf(node));
    if (convert) return convert(this.number(items[0]!));
    if (kind === 'list' || kind === 'function' || kind === 'class') return NaN;
    if (isImageSide(node)) return IMAGE_SIDE;
    this.unknown ??= this.text.quote(node);
    return this.guess ?? NaN;
  }

  private isFloat(given: Node, depth = 0): boolean {
    const node = this.resolve(given);
    if (node.kind === 'operation')
      return depth < 4 && node.items.some((item) => this.isFloat(item, depth + 1));
    return /float|double/.test(`${node.type} ${nameOf(node)} ${node.parent?.head?.type ?? ''}`);
  }
}

export function isCollection({ kind, text, type, items }: Node): boolean {
  return (
    items.length > 0 &&
    (kind === 'list' || (kind === 'call' && (text === '{' || /\[\]/.test(type))))
  );
}

function keyOf({ head }: Node): string {
  return head?.kind === 'number' ? `${head.value}` : nameOf(head);
}

/** `sheet.Width`, `image.getHeight()`, `texture.getSize().x` */
function isImageSide(node: Node): boolean {
  const names: string[] = [];
  for (let at: Node | undefined = valueOf(node); at && names.length < 5; at = at.head) {
    if (at.kind === 'name' && !isSelf(at)) names.push(at.text);
  }
  const side = names.findIndex((name) => SIDE.test(name));
  const owner = names[side + 1] ?? (side === 0 ? '' : undefined);
  return (
    side >= 0 &&
    side < 2 &&
    IMAGE.test(owner ?? '') &&
    !(/^sprite$/i.test(owner!) && enclosing(node, 'class'))
  );
}
