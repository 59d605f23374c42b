// Puts items into a block with the commas, line breaks and indentation of those around them.

import type { Span } from '../../Reading';
import type { TextEdit } from '../../rewrite';
import type { Block } from './outline';
import { insertion, type Source } from './Source';

/** What mostly parts a block's items: nothing, a space, a line break or an empty line. */
export function gapIn(source: Source, block: Block, cursor: number): string | undefined {
  const { items, kind } = block;
  const [first] = items;
  if (!first) return undefined;
  const gaps = items.slice(1).map(({ start }, at) => {
    const previous = items[at]!;
    const { end } = previous;
    const between = source.code.slice(end, start);
    // An empty line that the cursor is on was made for what is to come.
    const isParagraph = source.codeOf(previous).includes('\n') && (cursor < end || cursor > start);
    return isParagraph && /\n[ \t\r]*\n/.test(between)
      ? '\n\n'
      : (/\n/.exec(between) ?? / |$/.exec(between)!)[0];
  });
  if (gaps.length === 0) return kind !== 'commas' || source.startsLine(first) ? '\n' : ' ';
  const timesOf = (gap: string): number => gaps.filter((each) => each === gap).length;
  return ['\n', '\n\n', ' ', ''].sort((a, b) => timesOf(b) - timesOf(a))[0];
}

export function indented(text: string, indent: string): string {
  return text.replace(/\n(?=[^\n])/g, `\n${indent}`);
}

/** `usualGap` is for a block that has no items yet. */
export function addItems(
  source: Source,
  block: Block,
  cursor: number,
  texts: readonly string[],
  usualGap = '\n',
): TextEdit[] {
  const { code } = source;
  const previous = block.items.findLast(({ start }) => start < cursor);
  const next = block.items.find(({ start }) => start >= cursor);
  const line = source.lineAt(cursor);
  const isBlank = !source.textOf(line).trim();
  const comma = block.kind === 'commas' ? ',' : '';
  let gap = block.kind === 'statements' ? '\n' : (gapIn(source, block, cursor) ?? usualGap);
  if (source.is('scene')) gap = '\n\n';
  const indent = indentIn(source, block, cursor);
  const added = indented(texts.join(comma + gap), indent);
  const lead = gap.includes('\n') ? gap + indent : gap;
  const last = previous?.end ?? block.start;
  const commaAt = previous && comma ? code.slice(last, next?.start ?? block.end).indexOf(',') : -1;
  const tail = next || commaAt >= 0 ? comma : '';
  const edits = previous && comma && commaAt < 0 ? [insertion(last, comma)] : [];

  if (isBlank) {
    const [before, after] = [code.slice(last, line.start), code.slice(line.end, next?.start)];
    const air = (neighbour: Span | undefined, between: string): string =>
      neighbour && gap === '\n\n' && !/\n\s*\n/.test(between) ? '\n' : '';
    const text = air(previous, before) + indent + added + tail + air(next, after);
    return [...edits, { ...line, text }];
  }
  if (next && next.start <= line.end) return [insertion(next.start, added + comma + lead)];
  const from = Math.max(cursor, last + commaAt + 1);
  const { end } = source.lineAt(from);
  // After the comment that may end the line.
  if (end <= block.end && !code.slice(from, end).trim() && (previous ? lead !== gap : true)) {
    const text = (previous ? lead : `\n${indent}`) + added + tail;
    return [...edits, insertion(end, text)];
  }
  if (previous) return [insertion(last, comma + lead + added)];
  if (next) return [insertion(next.start, added + comma + lead)];
  const [inside, outside] = gap.includes('\n')
    ? [`\n${indent}`, `\n${source.indentAt(block.start)}`]
    : Array<string>(2).fill(block.opener === '{' ? ' ' : '');
  const empty = source.textOf(block).trim() ? { start: block.end, end: block.end } : block;
  return [{ start: empty.start, end: empty.end, text: inside! + added + outside! }];
}

/** The indentation of an item that is added at the cursor. */
export function indentIn(source: Source, block: Block, cursor: number): string {
  const line = source.textOf(source.lineAt(cursor));
  const typed = line.trim() ? '' : line;
  const leaders = block.items.filter((item) => source.startsLine(item));
  const previous = leaders.findLast(({ start }) => start < cursor);
  const next = leaders.find(({ start }) => start >= cursor);
  const [above, below] = [previous, next].map((item) => item && source.indentAt(item.start));
  if (block.kind === 'statements' && source.is('python', 'gdscript')) {
    if (typed) return typed;
    if (previous && source.code[previous.end - 1] === ':') {
      return below && below.length > above!.length ? below : above! + source.step;
    }
    // Past an empty line, the body above has ended unless it goes on below.
    const isApart = /\n\s*\n/.test(source.code.slice(previous?.end, cursor));
    return (isApart ? below : above) ?? '';
  }
  const inner = block.owner ? source.indentAt(block.start - 1) + source.step : '';
  return above ?? below ?? (typed || inner);
}
