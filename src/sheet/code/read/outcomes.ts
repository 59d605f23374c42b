// From four expressions to what they come to, and where in the text that is best shown.

import type { Slot } from '../Reading';
import { guessShape, shapeOf, type Shape } from './guess';
import { frameOf, type WrittenRectangle } from './idioms/Written';
import { addTo, contains, type Node } from './syntax/Node';
import type { Text } from './Text';
import { casesOf, type Case } from './values/cases';
import { Evaluation } from './values/Evaluation';
import type { Choices } from './values/Resolution';

export interface Outcome extends Shape {
  readonly written: WrittenRectangle;
  /** The idiom's own node, or the call of its helper, or the element of a list that it reads. */
  readonly node: Node;
  readonly choices: Choices;
  readonly slots: readonly Slot[];
  /** What has no known value. The shape is then a guess. */
  readonly unknown?: string;
}

export function outcomesOf(written: WrittenRectangle, text: Text): Outcome[] {
  const byAnchor = new Map<Node, Case[]>();
  for (const each of casesOf(written.numbers, text))
    addTo(byAnchor, anchorOf(each) ?? written.node, each);
  return [...byAnchor].map(([node, cases]) => {
    const [{ choices, numbers }] = cases as [Case];
    const outcome = { written, node, choices, slots: [] };
    const open = cases.find((each) => !each.numbers.every(Number.isFinite));
    if (open)
      return { ...outcome, unknown: open.unknown ?? '', ...guessShape(written, cases, text) };
    const isOne = cases.every((each) => each.numbers.join() === numbers.join());
    const shape = shapeOf(
      (isOne ? cases.slice(0, 1) : cases).map((each) => frameOf(each.numbers, written)),
    );
    return { ...outcome, ...shape, slots: shape.frames.length === 1 ? slotsOf(outcome, text) : [] };
  });
}

/** The last call or element that was chosen: that is where the numbers stand. */
function anchorOf({ choices }: Case): Node | undefined {
  let anchor: Node | undefined;
  for (const [chosen, { nodes }] of choices) {
    const last = nodes.at(-1);
    // A loop may take an element apart: `for x, y in corners`.
    const element = nodes.length > 1 && last?.parent === nodes.at(-2)?.parent ? last?.parent : last;
    const isData = element?.kind === 'call' || element?.kind === 'list';
    if (isData && element.parent && chosen.kind !== 'operation') anchor = element;
  }
  return anchor;
}

/** Where each number is written within the place. A helper's parameter counts only if it is passed on as it is. */
function slotsOf(
  { written, node: anchor, choices }: Omit<Outcome, keyof Shape>,
  text: Text,
): Slot[] {
  const span = anchor === written.node ? (written.span ?? anchor) : anchor;
  const fields = written.hasCorners
    ? (['x', 'y', 'right', 'bottom'] as const)
    : (['x', 'y', 'width', 'height'] as const);
  const slots = fields.flatMap((field, at): Slot[] => {
    const given = written.numbers[at]!;
    const node = contains(span, given) ? given : new Evaluation(text, choices).resolve(given, span);
    if (!contains(span, node)) return [];
    const isString = node.kind === 'string';
    const [start, end] = isString
      ? [node.value, node.value + node.text.length]
      : [node.start, node.end];
    const unit = isString ? node.text.replace(/^[-\d.]+/, '') : node.kind === 'number' && node.text;
    return [
      {
        field,
        start,
        end,
        ...(unit && { unit }),
        ...(node.type === 'negated' && { isNegated: true }),
      },
    ];
  });
  const inputs = written.numbers.map((node) => inputsOf(node, text, choices));
  const isReadBy = (slot: Slot, field: Slot['field'], at: number): boolean => {
    // A helper's `x + width` is meant to move with its x.
    const isFarSide = written.hasCorners && fields[at - 2] === slot.field;
    if (isFarSide && !slots.some((other) => other.field === field)) return false;
    return field !== slot.field && inputs[at]!.some((input) => contains(slot, input));
  };
  // A number that another depends on cannot be changed alone: `clip.w = clip.h = 16`.
  return slots.filter((slot) => !fields.some((field, at) => isReadBy(slot, field, at)));
}

function inputsOf(node: Node, text: Text, choices: Choices): Node[] {
  if (node.kind === 'number' || node.kind === 'string') return [node];
  const evaluation = Object.assign(new Evaluation(text, choices), { visited: [node] });
  evaluation.number(node);
  return evaluation.visited;
}
