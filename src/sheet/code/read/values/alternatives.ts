// What a function, a loop or an unknown index can come to.

import { makeNode, nameOf, numberNode, valueOf, type Node } from '../syntax/Node';
import { calculate } from './arithmetic';
import { variablesOf } from './definitions';
import { isShareOfImage, type Evaluation } from './Evaluation';
import { collectionOf, isCollection } from './Resolution';

const LONGEST_LOOP = 1024;

/** The `nodes` of each choice. None if they are not known. */
export function alternativesOf(wanted: Node, evaluation: Evaluation): Node[][] {
  if (wanted.kind === 'function')
    return evaluation.text.scopes.callsOf(wanted).map((call) => [call]);
  if (wanted.kind === 'loop') return passesOf(wanted, evaluation);
  if (wanted.kind === 'operation') return wanted.items.slice(1).map((branch) => [branch]);
  return evaluation.resolve(collectionOf(wanted)!).items.map((item) => [valueOf(item)]);
}

function passesOf(loop: Node, evaluation: Evaluation): Node[][] {
  const items = loop.head!.items;
  const count = variablesOf(loop).length;
  const each = items.find(
    ({ kind, text }) =>
      (kind === 'operation' && (text === 'in' || text === 'of')) ||
      (kind === 'binding' && text === ':'),
  );
  const numbers = each ? rangeOf(each.items.at(-1)!, evaluation) : countOf(items, evaluation);
  if (numbers) return numbers.map((number) => [numberNode(number, loop)]);
  if (!each) return [];

  const source = each.items.at(-1)!;
  const isNumbered = /^(?:i?pairs|enumerate)$/.test(nameOf(source)) && source.items.length > 0;
  const list = evaluation.resolve(isNumbered ? source.items[0]! : source);
  if (!isCollection(list) || list.items.length > LONGEST_LOOP) return [];
  return list.items.map((item, index) => {
    const element = valueOf(item);
    const position = numberNode(index + (evaluation.text.language === 'lua' ? 1 : 0), loop);
    const parts = (length: number): Node[] =>
      length === 1
        ? [element]
        : Array.from(
            { length },
            (_, at) => evaluation.resolve(element).items[at] ?? makeNode('list', '', loop),
          );
    return isNumbered ? [position, ...parts(count - 1)] : parts(count);
  });
}

/** `range(2, 8, 2)`, or GDScript's `for i in 4`. */
function rangeOf(source: Node, evaluation: Evaluation): number[] | undefined {
  if (!/^x?range$/.test(nameOf(source))) {
    return evaluation.text.language === 'gdscript'
      ? steps(0, '<', evaluation.number(source), 1)
      : undefined;
  }
  const numbers = source.items.map((item) => evaluation.number(item));
  const [from = NaN, to = NaN, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  return steps(from, step > 0 ? '<' : '>', to, step);
}

/** `i = 0; i < 4; i++`, or Lua's `i = 0, 3`. */
function countOf(
  [first, limit, change]: readonly Node[],
  evaluation: Evaluation,
): number[] | undefined {
  if (first?.kind !== 'binding' || !limit) return undefined;
  const from = evaluation.number(first);
  if (evaluation.text.language === 'lua') {
    const step = change ? evaluation.number(change) : 1;
    return steps(from, step > 0 ? '<=' : '>=', evaluation.number(limit), step);
  }
  const sum = change?.items[0];
  if (
    limit.items.length !== 2 ||
    sum?.items.length !== 2 ||
    nameOf(limit.items[0]) !== nameOf(first)
  )
    return undefined;
  const step = calculate(sum.text, 0, evaluation.number(sum.items[1]!));
  return steps(from, limit.text, evaluation.number(limit.items[1]!), step);
}

function steps(from: number, comparison: string, to: number, step: number): number[] | undefined {
  // A loop over the whole image has as many passes as that has cells.
  if (Number.isNaN(from + to + step) || (isShareOfImage(to) && !isShareOfImage(step)))
    return undefined;
  const numbers: number[] = [];
  for (let at = from; calculate(comparison, at, to); at += step) {
    if (numbers.push(at) > LONGEST_LOOP) return undefined;
  }
  return numbers;
}
