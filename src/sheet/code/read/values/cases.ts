import type { Node } from '../syntax/Node';
import type { Text } from '../Text';
import { alternativesOf } from './alternatives';
import { Evaluation } from './Evaluation';
import type { Choices } from './Resolution';

/** What some expressions come to for one call of their helper and one pass of their loops. */
export interface Case {
  readonly choices: Choices;
  /** NaN where one is not known. */
  readonly numbers: readonly number[];
  readonly unknown?: string;
}

const MOST_CHOICES = 6;

export function casesOf(nodes: readonly Node[], text: Text, choices: Choices = new Map()): Case[] {
  const evaluation = new Evaluation(text, choices);
  const numbers = nodes.map((node) => evaluation.number(node));
  const open = [{ choices, numbers, unknown: evaluation.unknown }];
  if (numbers.every(Number.isFinite) || choices.size >= MOST_CHOICES) return open;

  // The outermost comes first, so that the cases are in the order in which they run.
  for (const wanted of [...evaluation.wanted].sort((a, b) => a.start - b.start)) {
    const asking = new Evaluation(text, choices);
    let [chosen, alternatives] = [wanted, alternativesOf(wanted, asking)];
    // A loop's length may be a parameter.
    const [first] = asking.wanted;
    if (alternatives.length === 0 && first)
      [chosen, alternatives] = [first, alternativesOf(first, asking)];
    if (alternatives.length === 0) continue;
    return alternatives.flatMap((each, position) =>
      text.spend()
        ? casesOf(nodes, text, new Map(choices).set(chosen, { nodes: each, position }))
        : [],
    );
  }
  return open;
}
