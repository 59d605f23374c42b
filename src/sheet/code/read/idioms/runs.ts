// Numbers among other items: `cut(sheet, 241, 0, 14, 16)`, `run 241 0 14 16`.

import { LIMITS } from '../../../limits';
import { countBefore, nameOf, spanOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Evaluation } from '../values/Evaluation';
import type { WrittenRectangle } from './Written';

const LEADS_WITH_RECTANGLE = /rect|quad|region|frame|sprite/i;
/** In a file, a longer list is a level or a table of something else. */
const LONGEST_LIST = 16;

export function rectanglesInRuns(list: Node, type: string, text: Text): WrittenRectangle[] {
  const { items, parent } = list;
  if (items.length < 4 || (items.length > LONGEST_LIST && parent && !text.isSelection)) return [];
  const runs = runsIn(list, text);
  const key = nameOf([parent, parent?.parent].find((each) => each?.kind === 'binding'));
  const leads = text.isSelection
    ? LEADS_WITH_RECTANGLE.test(type)
    : list.kind === 'call' || LEADS_WITH_RECTANGLE.test(key);
  return runs.flatMap((run): WrittenRectangle[] => {
    if ((leads && (run.length <= 8 || text.isSelection)) || run.length === 4) {
      const numbers = run.slice(0, 4);
      const where =
        parent && runs.length === 1 ? { node: list } : { node: run[0]!, span: spanOf(numbers) };
      // run 241 0 14 16
      const label =
        parent || run[0]!.startsLine ? undefined : items[countBefore(items, run[0]!.start) - 1];
      return [{ ...where, name: label && text.quote(label), numbers, isDoubtful: run.length > 4 }];
    }
    const length =
      text.isSelection && run.length % 4 === 0 ? Math.min(run.length / 4, LIMITS.frames + 1) : 0;
    return Array.from({ length }, (_, index) => {
      const numbers = run.slice(4 * index, 4 * index + 4);
      return { node: numbers[0]!, span: spanOf(numbers), numbers };
    });
  });
}

/** Four or more numbers in a row. Outside a file's calls, a new line after four begins another run. */
function runsIn(list: Node, text: Text): Node[][] {
  const splitsLines = list.kind !== 'call' || text.isSelection;
  const runs: Node[][] = [[]];
  for (const item of list.items) {
    if (!mayBeNumber(item, text)) runs.push([]);
    else if (splitsLines && item.startsLine && runs.at(-1)!.length >= 4) runs.push([item]);
    else runs.at(-1)!.push(item);
  }
  return runs.filter(({ length }) => length >= 4);
}

/** A sum is a number even where it is not known, but a plain parameter may be anything. */
function mayBeNumber(item: Node, text: Text): boolean {
  if (item.kind === 'binding' || (item.kind === 'string' && text.language !== 'plain'))
    return false;
  if (item.kind === 'operation' && /^[-+*/%]/.test(item.text) && item.parent?.parent) {
    return item.items.every(({ kind }) => kind !== 'string');
  }
  const evaluation = new Evaluation(text);
  return (
    Number.isFinite(evaluation.number(item)) ||
    [...evaluation.wanted].some(({ kind }) => kind === 'loop')
  );
}
