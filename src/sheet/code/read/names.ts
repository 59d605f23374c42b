import { Fields } from './idioms/Fields';
import { nameIn } from './idioms/records';
import { contains, enclosing, nameOf, upToStatement, type Node } from './syntax/Node';
import type { Text } from './Text';
import { holderOf } from './Uses';
import { isDeclaration } from './values/Scopes';
import { wordsOf } from '../words';

/** Words that say what a thing is made of, and not which it is. */
const GENERIC = new Set(
  `m r tmp temp new current sub source src texture tex sprite sheet frame clip region quad image img
  anim animation rect rectangle data list array bound result this self table dict string element item`.split(
    /\s+/,
  ),
);

/** The nearest key, label or variable that says which sprite it is; or else its factory, object or class. */
export function nameFor(node: Node, text: Text): string | undefined {
  const labels = [...upToStatement(node), holderOf(node)].map(
    (at) => at && labelOf(at, node, text),
  );
  const method = enclosing(node, 'function');
  const factory = /^(?:create|get|make|build)(?!.*content$)./i.exec(method?.text ?? '')?.input;
  const owners = [
    factory,
    method?.parent?.kind === 'binding' ? nameOf(holderOf(method)) : '',
    enclosing(node, 'class')?.text,
  ];
  return [...labels, ...owners].find((name) => name && !isGeneric(name));
}

function isGeneric(name: string): boolean {
  return wordsOf(name.slice(0, 100)).every(
    (word) => GENERIC.has(word) || GENERIC.has(word.replace(/s?\d*$/, '')),
  );
}

function labelOf(at: Node, node: Node, text: Text): string | undefined {
  if (at.kind === 'name' || isDeclaration(at)) return nameOf(at);
  // The place may be a field itself: clip.x = 241
  if (at.kind === 'binding') return nameOf(at === node ? at.head?.head : at);
  const [first] = at.items;
  if (!first || (at.kind !== 'list' && at.kind !== 'call')) return undefined;
  const isString =
    first.kind === 'string' && /\p{L}/u.test(first.text) && !/\.\w{3,4}$/.test(first.text);
  const isConstant =
    first.kind === 'name' && at !== node && /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(first.text);
  const isLabel = (isString || isConstant) && !contains(first, node);
  return nameIn(new Fields(text, at.items.slice(0, 8))) ?? (isLabel ? first.text : undefined);
}
