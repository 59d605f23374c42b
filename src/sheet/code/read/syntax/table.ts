import { fieldNode, makeNode, numberNode, stringNode, type Node } from './Node';

const X_COLUMN = /^(?:s|src|source)?[ _]?(?:x|left|x1)[ _]?(?:pos|\(px\))?$/i;
const Y_COLUMN = /^(?:s|src|source)?[ _]?(?:y|top|y1)[ _]?(?:pos|\(px\))?$/i;
/** A spreadsheet's 1,256 or 1.256. No image is wider than 16,384. */
const THOUSANDS = /^1?\d(?:[,\s'’]|\.(?!000))\d{3}$/;
const SEPARATORS = ['|', '\t', ';', ',', ' '];

/** The rows under a line that names columns, as `name,w,h,x,y` does, each cell a field. */
export function parseTable(text: string): Node[] {
  const rows: Node[] = [];
  let table: { separator: string; columns: string[] } | undefined;
  for (const { 0: line, index: start } of text.matchAll(/\S.*|\t.*/g)) {
    const heading = /\b\d/.test(line) ? undefined : headingIn(line);
    if (heading) table = heading;
    if (heading || !table) continue;
    const { separator, columns } = table;
    const cells = cellsIn(line, separator, start).slice(0, columns.length);
    if (/^(?:total|sum)$/i.test(cells[0]?.text ?? '')) continue;
    const fields = cells.map((cell, at) => fieldNode(columns[at] || 'name', cell));
    if (cells.some(({ kind }) => kind === 'number'))
      rows.push(makeNode('list', '|', { start, end: start + line.trimEnd().length }, fields));
  }
  return rows;
}

function headingIn(line: string): { separator: string; columns: string[] } | undefined {
  if (line.length > 1000 || !/x|left/i.test(line) || /\w\(|[={]/.test(line)) return undefined;
  return SEPARATORS.map((separator) => ({
    separator,
    columns: cellsIn(line, separator, 0).map(({ text }) => text),
  })).find(({ columns }) =>
    [X_COLUMN, Y_COLUMN].every((name) => columns.some((column) => name.test(column))),
  );
}

function cellsIn(line: string, separator: string, offset: number): Node[] {
  const cell =
    separator === ' '
      ? /"[^"]*"|\S+/g
      : new RegExp(`(?<=^|[${separator}])(?: *"(?:[^"]|"")*"|[^${separator}]*)`, 'g');
  return [...line.matchAll(cell)].map(({ 0: written, index }) => {
    const content = written.trim().replace(/^"(.*)"$/, '$1');
    const start = offset + index + written.indexOf(content);
    const span = { start, end: start + content.length };
    const number = Number(
      THOUSANDS.test(content) ? content.replace(/\D/, '') : content.replace(',', '.'),
    );
    return content && Number.isFinite(number)
      ? numberNode(number, span)
      : stringNode(content, span);
  });
}
