import { parseCss } from './css/parseCss';
import { parseGodotScene } from './godotScene';
import type { Language } from './languages';
import { makeNode, nameOf, nodesIn, type Node } from './Node';
import { parseCode } from './code/parseCode';
import { parseTable } from './table';
import { parseXml } from './xml';
import { parseYaml } from './yaml';

export function treeOf(text: string, language: Language): Node {
  return makeNode('block', '', { start: 0, end: text.length }, itemsOf(text, language));
}

function itemsOf(text: string, language: Language): Node[] {
  switch (language) {
    case 'css':
      return parseCss(text);
    case 'godot':
      return parseGodotScene(text);
    case 'html':
      return parseHtml(text);
    case 'xml':
      return parseXml(text);
    case 'yaml':
      return parseYaml(text);
    case 'plain':
      return parsePlain(text);
    case 'script':
      // Tiled's tilesets share their extension with TypeScript.
      return /^\s*<\?xml/.test(text) ? parseXml(text) : withStyles(parseCode(text, language), text);
    case 'c':
    case 'gdscript':
    case 'lua':
    case 'python':
      return parseCode(text, language);
  }
}

/** Adds the CSS of template strings, as styled-components writes it. */
function withStyles(statements: Node[], text: string): Node[] {
  if (!text.includes('background-position')) return statements;
  const strings = statements
    .flatMap((each) => nodesIn(each))
    .filter((node) => node.kind === 'string' && text[node.start] === '`');
  const styles = strings.flatMap(({ start, end }) =>
    parseCss(text, { start: start + 1, end: end - 1 }),
  );
  return [...statements, ...styles].sort((a, b) => a.start - b.start);
}

function parseHtml(text: string): Node[] {
  const page = makeNode('list', '<', { start: 0, end: text.length }, parseXml(text));
  const images = nodesIn(page).filter((node) => node.kind === 'binding' && nameOf(node) === 'img');
  const parts = [...text.matchAll(/(<(script|style)\b[^<>]*>)([^]*?)(?:<\/\2|$)/gi)].flatMap(
    (match) => {
      const start = match.index + match[1]!.length;
      const part = { start, end: start + match[3]!.length };
      return /script/i.test(match[2]!) ? parseCode(text, 'script', part) : parseCss(text, part);
    },
  );
  return [...images, ...parts].sort((a, b) => a.start - b.start);
}

function parsePlain(written: string): Node[] {
  // Replaces the minus and the wide characters of word processors and East Asian keyboards.
  const text = written
    .replaceAll('−', '-')
    .replace(/[０-９，（）]/g, (wide) => wide.normalize('NFKC'));
  if (/^\s*<[\w?!/][^<]*>/.test(text) || /<\/\w+>|["']\s*\/>/.test(text)) {
    const elements = parseXml(text);
    if (elements.some(({ items }) => items[0]!.items.length > 0 || /\{\{/.test(items[0]!.text)))
      return elements;
  }
  const rules = /background(?:-position)?\s*:/.test(text) ? parseCss(text) : [];
  if (rules.length > 0) return rules;
  const rows = parseTable(text);
  // Under a comment such as `x, y, w, h`, the rows may be code: `(241, 0, 14, 16),`
  const isCode = rows.some(({ items }) =>
    items.some(({ items: [cell] }) => /[([{]\s*-?\d+$/.test(cell!.text)),
  );
  return rows.length > 0 && !isCode ? rows : parseCode(text, 'plain');
}
