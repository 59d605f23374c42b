import { nameOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { roundOff } from '../values/arithmetic';
import { Evaluation } from '../values/Evaluation';
import type { Details } from './Written';

/** Bindings by key, whatever their case and underscores. */
export class Fields {
  readonly byKey = new Map<string, Node>();

  constructor(
    private readonly text: Text,
    items: readonly Node[] = [],
  ) {
    for (const item of items) this.add(item);
  }

  add(item: Node): void {
    // clip.w = clip.h = 16
    for (let at = item; at.kind === 'binding'; at = valueOf(at)) this.byKey.set(plainKey(at), at);
  }

  /** The binding of the first of these keys that has one. */
  get(...keys: string[]): Node | undefined {
    const key = keys.find((each) => this.byKey.has(each));
    return key === undefined ? undefined : this.byKey.get(key);
  }

  find(pattern: RegExp): Node | undefined {
    for (const [key, binding] of this.byKey) if (pattern.test(key)) return binding;
    return undefined;
  }

  number(...keys: string[]): number | undefined {
    return numberIn(this.get(...keys), this.text);
  }

  /** A frame's fields other than its rectangle. */
  details(): Details {
    // Beside a size and no x, as in CGRect(origin:size:), the origin is the corner.
    const isCorner = this.get('size') && !this.get('x');
    const pair = this.get('ox')
      ? [this.get('ox'), this.get('oy')]
      : !isCorner && pairOf(this.get('origin'));
    const origin = pair && pointIn(pair, this.text);
    const duration = this.number('duration') ?? roundOff((this.number('seconds') ?? 0) * 1000);
    const rotation = ([90, 180, 270] as const).find(
      (degrees) => degrees === this.number('rotation'),
    );
    const page = this.number('page');
    return {
      ...(page !== undefined && { page }),
      ...(origin && { origin }),
      ...(duration > 0 && { duration }),
      ...(rotation && { rotation }),
    };
  }
}

export function plainKey(binding: Node): string {
  return nameOf(binding)
    .slice(-40)
    .toLowerCase()
    .replace(/^m_|[_ -]|\(px\)/g, '');
}

export function numberIn(node: Node | undefined, text: Text): number | undefined {
  const number = node ? new Evaluation(text).number(node) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

export function pointIn(pair: readonly (Node | undefined)[], text: Text): Details['origin'] {
  const [x, y] = pair.map((node) => numberIn(node, text));
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** Two items in brackets, x first: `(7, 16)`, `new Vector2(7, 16)`, `{ y: 16, x: 7 }`. */
export function pairOf(node: Node | undefined): [Node, Node] | undefined {
  const { kind, items = [] } = node ? valueOf(node) : {};
  const [first, second] = items;
  if (!first || !second || items.length > 2 || (kind !== 'list' && kind !== 'call'))
    return undefined;
  if (items.some((item) => valueOf(item).kind === 'list')) return undefined;
  const isSwapped = first.kind === 'binding' && /^(?:y|h|height)$/.test(plainKey(first));
  return isSwapped ? [second, first] : [first, second];
}
