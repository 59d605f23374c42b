import { nameOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Evaluation } from '../values/Evaluation';
import type { Choices } from '../values/Resolution';

const DEEPEST = 6;

/** The strings that end up in MonoGame's `Load<Texture2D>`, whose paths have no extension. */
export function findContentNames(text: Text): Set<Node> {
  const endsOf = (given: Node, choices: Choices, depth: number): Node[] => {
    if (depth > DEEPEST) return [];
    const evaluation = new Evaluation(text, choices);
    const node = evaluation.resolve(given);
    if (node.kind === 'string') return [node];
    if (node.kind === 'operation' && node.text === '+') {
      return endsOf(node.items.at(-1)!, choices, depth + 1);
    }
    const helper = [...evaluation.wanted].find(({ kind }) => kind === 'function');
    if (!helper) return [];
    return text.scopes
      .callsOf(helper)
      .flatMap((call, position) =>
        endsOf(node, new Map(choices).set(helper, { nodes: [call], position }), depth + 1),
      );
  };
  const loads = text.nodes.filter(
    (node) => node.kind === 'call' && node.type.includes('Texture2D') && nameOf(node) === 'Load',
  );
  return new Set(loads.flatMap(({ items: [path] }) => (path ? endsOf(path, new Map(), 0) : [])));
}
