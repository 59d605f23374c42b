import { fieldNode, makeNode, spanOf, stringNode, type Node } from './Node';
import { parseCode } from './code/parseCode';

/** Indentation, dashes, a key and the rest. */
const LINE =
  /^([ \t\uFEFF]*)((?:- +|-$)*)(?:("[^"\n]*"|'[^'\n]*'|[^\s#[{][^:#\n]*):(?:[ \t\u00a0]+|$))?(.*)/gm;

interface Open {
  readonly indent: number;
  readonly key: string | undefined;
  readonly start: number;
  readonly items: Node[];
}

/** Blocks, and flow collections that stay on their line. */
export function parseYaml(text: string): Node[] {
  const open: Open[] = [{ indent: -1, key: undefined, start: 0, items: [] }];
  const closeTo = (indent: number): void => {
    while (open.at(-1)!.indent >= indent) {
      const { key, start, items } = open.pop()!;
      const span = { start, end: items.at(-1)?.end ?? start };
      const isBare = key === undefined && items.length === 1 && items[0]!.kind !== 'binding';
      const list = isBare
        ? items[0]!
        : makeNode('list', '-', items.length > 0 ? spanOf(items) : span, items);
      open.at(-1)!.items.push(key === undefined ? list : fieldNode(key, list, span));
    }
  };
  for (const match of text.matchAll(LINE)) {
    const [whole, spaces = '', dashes = '', quoted, rest = ''] = match;
    const content = rest.replace(/(?:^|\s)#.*/, '').trimEnd();
    if (!dashes && !quoted && !content) continue;
    // A list may stand as far left as its key.
    closeTo(spaces.length + (dashes ? 0.5 : 0));
    for (const { index } of dashes.slice(0, 40).matchAll(/-/g)) {
      const indent = spaces.length + index;
      open.push({ indent: indent + 0.5, key: undefined, start: match.index + indent, items: [] });
    }
    const indent = spaces.length + dashes.length;
    const [key, start] = [quoted?.replace(/^["']|["']$/g, ''), match.index + indent];
    const from = match.index + whole.length - rest.length;
    const value = content && scalarOf(text, from, from + content.length);
    if (!value && key !== undefined) open.push({ indent, key, start, items: [] });
    if (value)
      open
        .at(-1)!
        .items.push(key === undefined ? value : fieldNode(key, value, { start, end: value.end }));
  }
  closeTo(0);
  return open[0]!.items;
}

function scalarOf(text: string, start: number, end: number): Node {
  const span = { start, end };
  const content = text.slice(start, end);
  if (!/^[[{("']|^[-\d.,\s]+$/.test(content)) return stringNode(content, span);
  const items = parseCode(text, 'script', span);
  return items.length === 1 ? items[0]! : makeNode('list', '', span, items);
}
