// From four expressions to what they come to, and where in the text that is best shown.

import type { CodePlace, FoundRectangle, Slot } from '../Reading';
import { gridOfSize } from './idioms/grids';
import type { WrittenRectangle } from './idioms/Written';
import { addTo, contains, type Node } from './syntax/Node';
import type { Text } from './Text';
import { casesOf, type Case } from './values/cases';
import { Evaluation, IMAGE_SIDE, type Choices } from './values/Evaluation';

export interface Outcome extends Pick<CodePlace, 'frames' | 'grid' | 'slots'> {
  /** The idiom's own node, or the call of its helper, or the element of a list that it reads. */
  readonly node: Node;
  readonly choices: Choices;
  /** A name that has no known value. Frames and a grid are then a guess. */
  readonly unknown?: string;
}

const isShare = (number: number): boolean => Math.abs(number) > IMAGE_SIDE / 4096;

export function outcomesOf(written: WrittenRectangle, text: Text): Outcome[] {
  const byAnchor = new Map<Node, Case[]>();
  for (const each of casesOf(written.numbers, text))
    addTo(byAnchor, anchorOf(each) ?? written.node, each);
  return [...byAnchor].map(([node, cases]) => {
    const [{ choices }] = cases as [Case];
    const open = cases.find(({ numbers }) => !numbers.every(Number.isFinite));
    if (open)
      return {
        node,
        choices,
        slots: [],
        unknown: open.unknown ?? '',
        ...guess(written, cases, text),
      };
    const frames = cases.map(({ numbers }) => frameOf(numbers, written));
    if (cases.some(({ numbers }) => numbers.some(isShare)))
      return { node, choices, slots: [], ...inShares(frames) };
    const isOne = cases.every(({ numbers }) => numbers.join() === cases[0]!.numbers.join());
    return isOne
      ? { node, choices, frames: frames.slice(0, 1), slots: slotsOf(written, node, choices, text) }
      : { node, choices, frames, slots: [] };
  });
}

/** The last call or element that was chosen: that is where the numbers stand. */
function anchorOf({ choices }: Case): Node | undefined {
  let anchor: Node | undefined;
  for (const chosen of choices.values()) {
    const [first, last] = [chosen[0], chosen.at(-1)];
    // A loop may take an element apart: `for x, y in corners`.
    const element =
      chosen.length > 1 && last?.kind === 'number' && last.parent === first?.parent
        ? last.parent
        : last;
    if (element?.parent && (element.kind === 'call' || element.kind === 'list')) anchor = element;
  }
  return anchor;
}

function frameOf(
  numbers: readonly number[],
  { hasCorners, details }: WrittenRectangle,
): FoundRectangle {
  const [x = 0, y = 0, third = 0, fourth = 0] = numbers;
  const [width, height] = hasCorners ? [third - x, fourth - y] : [third, fourth];
  return { x, y, width, height, page: 0, ...details };
}

/** Rectangles measured in the image's own size are cells of a grid. */
function inShares(frames: readonly FoundRectangle[]): Pick<Outcome, 'frames' | 'grid'> {
  const [{ width, height }] = frames as [FoundRectangle];
  const cells = frames.map(({ x, y }) => ({ column: x / width, row: y / height }));
  const isEven = cells.every(
    ({ column, row }) =>
      Number.isInteger(column) && Number.isInteger(row) && column < 1000 && row < 1000,
  );
  const isWholeImage = width >= IMAGE_SIDE && height >= IMAGE_SIDE;
  return isEven && !isWholeImage && width > 0 && height > 0
    ? { frames: [], grid: { ...gridOfSize(width, height), cells } }
    : { frames: [] };
}

/** `frame * 16` is a row of cells, whatever `frame` is. It is tried with 0 and with 1. */
function guess(
  written: WrittenRectangle,
  cases: readonly Case[],
  text: Text,
): Pick<Outcome, 'frames' | 'grid'> {
  const tryWith = (value: number, { choices }: Case): FoundRectangle => {
    const evaluation = new Evaluation(text, choices, value);
    return frameOf(
      written.numbers.map((node) => evaluation.number(node)),
      written,
    );
  };
  const [first, next] = [tryWith(0, cases[0]!), tryWith(1, cases[0]!)];
  const { x, y, width, height } = first;
  if (
    !(width > 1 && height > 1 && Number.isFinite(x + y + next.x + next.y)) ||
    next.width !== width ||
    next.height !== height
  )
    return { frames: [] };
  const [stepX, stepY] = [next.x - x, next.y - y];
  if ((stepX !== 0 && stepX < width) || (stepY !== 0 && stepY < height)) return { frames: [] };
  // Whoever writes (column - 1) * 16 counts from 1.
  const start = { ...first, x: x < 0 ? next.x : x, y: y < 0 ? next.y : y };
  if (start.x < 0 || start.y < 0) return { frames: [] };
  const moves = written.numbers
    .slice(0, 2)
    .map((node) => Number.isNaN(new Evaluation(text, cases[0]!.choices).number(node)));
  const isProduct = written.numbers
    .slice(0, 2)
    .map(
      (node, at) =>
        !moves[at] ||
        [stepX, stepY][at] !== 0 ||
        new Evaluation(text, cases[0]!.choices, 0).resolve(node).kind === 'operation',
    );
  const isTight =
    [0, width].includes(stepX) && [0, height].includes(stepY) && isProduct.every(Boolean);
  if (
    isTight &&
    start.x === 0 &&
    moves[0] &&
    (moves[1] ? start.y === 0 : start.y % height === 0) &&
    cases.length === 1
  ) {
    return {
      frames: [],
      grid: { ...gridOfSize(width, height), ...(!moves[1] && { row: start.y / height }) },
    };
  }
  const frames = cases.map((each) => ({
    ...tryWith(0, each),
    ...(x < 0 && { x: start.x }),
    ...(y < 0 && { y: start.y }),
  }));
  return [start.x, start.y, width, height].some(isShare) ? inShares(frames) : { frames };
}

/** Where each number is written within the place. A helper's parameter counts only if it is passed on as it is. */
function slotsOf(written: WrittenRectangle, anchor: Node, choices: Choices, text: Text): Slot[] {
  const span = anchor === written.node ? (written.span ?? anchor) : anchor;
  const fields = [
    'x',
    'y',
    ...(written.hasCorners ? (['right', 'bottom'] as const) : (['width', 'height'] as const)),
  ] as const;
  const slots = written.numbers.flatMap((given, at): Slot[] => {
    const node = contains(span, given) ? given : new Evaluation(text, choices).resolve(given, span);
    if (!contains(span, node) || node.start < 0) return [];
    const isString = node.kind === 'string';
    const [start, end] = isString
      ? [node.value, node.value + node.text.length]
      : [node.start, node.end];
    const unit = isString
      ? node.text.replace(/^[-\d.]+/, '')
      : node.kind === 'number'
        ? node.text
        : '';
    return [
      {
        field: fields[at]!,
        start,
        end,
        ...(unit && { unit }),
        ...(node.type === 'negated' && { isNegated: true }),
      },
    ];
  });
  // One number that is both width and height cannot be changed for either.
  return slots.filter((slot) =>
    slots.every((other) => other === slot || other.start !== slot.start),
  );
}
