import { fieldNode, makeNode, stringNode, valueOf, type Node } from './Node';

const TAG =
  /<!--[^]*?(?:-->|$)|<(\/?)([\w:.-]+)((?:\s+[\w:.-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'))?)*)\s*(\/?)>/g;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

interface Open {
  readonly name: string;
  readonly start: number;
  readonly content: number;
  readonly fields: Node[];
}

/** An element is a field that holds its text, or else its attributes and children. Tags need not balance. */
export function parseXml(text: string): Node[] {
  const open: Open[] = [{ name: '', start: 0, content: 0, fields: [] }];
  const close = (contentEnd: number, end: number): void => {
    const { name, start, content, fields } = open.pop()!;
    const span = { start, end };
    const inner = fields.length === 0 ? text.slice(content, contentEnd) : '';
    const value = inner.trim()
      ? stringNode(decode(inner.trim()), span, content + inner.search(/\S/))
      : makeNode('list', '<', span, fields);
    const siblings = open.at(-1)!.fields;
    // A property list names a value in the element before it.
    const last = siblings.at(-1);
    const isKeyed =
      last?.head?.text === 'key' && /^(?:dict|array|string|integer|real|true|false)$/.test(name);
    siblings.push(fieldNode(isKeyed ? valueOf(siblings.pop()!).text : name, value));
  };
  for (const match of text.matchAll(TAG)) {
    const [whole, closes, name, attributes = '', isEmpty] = match;
    if (!name) continue;
    const [start, end] = [match.index, match.index + whole.length];
    if (closes) {
      const at = open.findLastIndex((each) => each.name === name);
      while (at > 0 && open.length > at) close(start, end);
      continue;
    }
    const fields = [...attributes.matchAll(ATTRIBUTE)].map((field) => {
      const content = field[2] ?? field[3]!;
      const from = start + 1 + name.length + field.index;
      const span = { start: from, end: from + field[0].length };
      return fieldNode(field[1]!, stringNode(decode(content), span, span.end - 1 - content.length));
    });
    open.push({ name, start, content: end, fields });
    if (isEmpty || name === 'img' || open.length > 64) close(end, end);
  }
  while (open.length > 1) close(text.length, text.length);
  return open[0]!.fields;
}

function decode(written: string): string {
  return written.replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name]!);
}
