import type { CodePlace, Group } from '../Reading';
import { Fields } from './idioms/Fields';
import { nameIn } from './idioms/records';
import {
  contains,
  enclosing,
  holdsStatements,
  nameOf,
  spanOf,
  upToStatement,
  type Node,
} from './syntax/Node';
import type { Text } from './Text';
import { holderOf } from './Uses';
import { isDeclaration } from './values/Scopes';

/** Words that say what a thing is made of, and not which it is. */
const GENERIC =
  /^_?(?:(?:m_|tmp|temp|new|current|sub)?_?(?:source|src|texture|tex|sprite|frame|clip|region|quad|image|img|anim|animation|)_?(?:rect|rectangle|region|frame|data|list|array|bounds|)s?\d*|r|result|this|self|table|dict|string|element|item)$/i;

/** The nearest key, label or variable that says which sprite it is; or else its function. */
export function nameFor(node: Node, text: Text): string | undefined {
  let generic: string | undefined;
  for (const at of [...upToStatement(node), holderOf(node)]) {
    const name = at && labelOf(at, node, text);
    if (name && !GENERIC.test(name)) return name;
    generic ||= name;
  }
  const method = enclosing(node, 'function')?.text ?? '';
  return /^(?:create|get|make|load|build)_?[A-Za-z]/i.test(method) && !/content$/i.test(method)
    ? method
    : generic;
}

function labelOf(at: Node, node: Node, text: Text): string | undefined {
  if (at.kind === 'name' || isDeclaration(at)) return nameOf(at);
  if (at.kind === 'binding') return at === node ? nameOf(at.head?.head) : nameOf(at);
  if (at.kind !== 'list' && at.kind !== 'call') return undefined;
  const near = at.items.slice(0, 8);
  const [first] = near;
  const isLabel =
    first &&
    !contains(first, node) &&
    ((first.kind === 'string' && /[^\d.]/.test(first.text) && !/\.\w{3,4}$/.test(first.text)) ||
      (first.kind === 'name' && at !== node && /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(first.text)));
  return nameIn(new Fields(text, near)) ?? (isLabel ? first.text : undefined);
}

/** Joins neighbours that have one name, but for a number at its end, and lie in one list. */
export function withGroups(found: readonly { place: CodePlace; node: Node }[]): CodePlace[] {
  const runs: { stem: string; list: Node | undefined; members: (typeof found)[number][] }[] = [];
  for (const each of found) {
    const stem = (each.place.name ?? '').replace(/[-_ ./]*\d*(?:\.\w{3})?$/, '');
    const run = runs.at(-1);
    const last = run?.members.at(-1);
    const list = last && commonList(last.node, each.node);
    const isSingle = each.place.frames.length === 1 && last?.place.frames.length === 1;
    const isNext =
      run &&
      list &&
      isSingle &&
      run.stem === stem &&
      (run.list ?? list) === list &&
      each.place.paths.join() === last.place.paths.join();
    // One variable that is set again and again holds no animation.
    if (
      isNext &&
      !(holdsStatements(list) && last.place.name === each.place.name && isReassigned(each.node))
    )
      Object.assign(run, { list }).members.push(each);
    else runs.push({ stem, list: undefined, members: [each] });
  }
  return runs.flatMap(({ stem, list: common, members }) => {
    const [first, last] = [members[0]!, members.at(-1)!];
    const list =
      common ??
      (first.node.parent?.items.length === 1 && /^[[{]$/.test(first.node.parent.text)
        ? first.node.parent
        : undefined);
    if (!list) return first.place;
    const items = [first, last].map(({ node }) => itemIn(list, node));
    const isWhole = !holdsStatements(list) && list.items.length === members.length;
    const name = first.place.name === last.place.name ? first.place.name : stem;
    const group: Group = {
      ...spanOf(isWhole ? [list] : [...items, first.place, last.place]),
      ...(name && { name }),
    };
    return members.map(({ place }) => ({ ...place, group }));
  });
}

/** The list in which two nodes are, or are in, different items. */
function commonList(a: Node, b: Node): Node | undefined {
  const [first, second] = [a, b].map((node) => {
    const chain = upToStatement(node);
    return [...chain.slice(1), chain.at(-1)!.parent];
  });
  return first!.find((each) => second!.includes(each));
}

function itemIn(list: Node, node: Node): Node {
  return upToStatement(node).find(({ parent }) => parent === list) ?? node;
}

function isReassigned(node: Node): boolean {
  const statement = upToStatement(node).at(-1)!;
  return statement.kind === 'binding' && statement.text === '='
    ? statement.head?.kind === 'name' && statement.head.head?.kind !== 'index'
    : statement.kind === 'call' && !holderOf(node) && statement.items[0]?.kind !== 'string';
}
