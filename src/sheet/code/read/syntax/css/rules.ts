import type { Span } from '../../../Reading';

export interface Declaration extends Span {
  readonly value: string;
  /** Where the value starts. */
  readonly offset: number;
}

export interface Rule extends Span {
  readonly selector: string;
  readonly parent: Rule | undefined;
  /** By property, without a vendor's prefix. */
  readonly declarations: Map<string, Declaration>;
}

const PIECE = /(?:url\([^()\n]*\)|[^{};])*[{};]?/g;

/** The rules of a style sheet, nested ones too. */
export function cssRulesIn(text: string, { start, end }: Span): Rule[] {
  const plain = text
    .slice(start, end)
    .replace(/\/\*[^]*?(?:\*\/|$)|(?<=^|\s)\/\/.*/g, (comment) => ' '.repeat(comment.length))
    // The braces of an interpolation open no rule.
    .replace(/[$#]\{([^{}\n]*)\}/g, '  $1 ');
  const top: Rule = { start, end, selector: '', parent: undefined, declarations: new Map() };
  const rules = [top];
  let open = top;
  for (const { 0: piece, index } of plain.matchAll(PIECE)) {
    const content = piece.replace(/[{};]$/, '').trim();
    const heading = /^(?:-(?:webkit|moz|ms|o)-)?([$@\w-]+)\s*:\s*/.exec(content);
    if (piece.endsWith('{')) {
      rules.push(
        (open = {
          start: start + index,
          end,
          selector: content,
          parent: open,
          declarations: new Map(),
        }),
      );
    } else if (heading) {
      const from = start + index + piece.search(/\S/);
      const value = content.slice(heading[0].length);
      const offset = from + heading[0].length;
      open.declarations.set(heading[1]!, {
        value,
        offset,
        start: from,
        end: from + content.length,
      });
    }
    if (piece.endsWith('}')) open = open.parent ?? top;
  }
  return rules;
}

export function namesIn(selector: string): string[] {
  return selector.replace(/:+[\w-]+/g, '').match(/[a-z_][\w-]*/gi) ?? [];
}

export function pathIn({ declarations }: Rule): string | undefined {
  const { value = '' } =
    declarations.get('background-image') ?? declarations.get('background') ?? {};
  // A data URL may be megabytes long.
  return /url\((?:[^"')]*["'])?\s*([^"')?#]+)/.exec(value.slice(0, 500))?.[1];
}
