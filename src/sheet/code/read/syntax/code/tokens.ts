import type { Span } from '../../../Reading';
import type { Language } from '../languages';

export interface Token extends Span {
  readonly kind: 'number' | 'string' | 'word' | 'sign';
  readonly text: string;
  readonly startsLine: boolean;
}

const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/.source;
const DASHES = /--\[=*\[[^]*?(?:\]=*\]|$)|--.*/.source;
/** In `Rect(482 // 2, 0, …)` the slashes divide. */
const NOT_DIVISION = /(?!(?<=[\w)] ?)\/\/ ?\w+ ?(?:[,+*-] ?\w+ ?)*\))/.source;
/** It may hold quotes and brackets. */
export const REGULAR_EXPRESSION = /(?<=[(,=:] ?)\/(?:\\.|[^/\\\n]){1,200}\//.source;
const IGNORED: Partial<Record<Language, string>> = {
  c: `${SLASHES}|#(?!define).*`,
  script: `${SLASHES}|${REGULAR_EXPRESSION}`,
  python: '#.*',
  gdscript: '#.*',
  godot: ';.*',
  lua: DASHES,
  plain: [
    `${NOT_DIVISION}(?:${SLASHES})`,
    `(?<![\\w)\\]])(?:${DASHES})`,
    /<!--[^]*?(?:-->|$)|(?<!\.)#(?!define).*/.source,
    // The dash of a list is no minus.
    /[-*•](?<=(?:^|[\r\n])[ \t]{0,40}.) /.source,
  ].join('|'),
};

// The suffix is a type or a unit: 14f, 14u32, 14px.
const NUMBER =
  /(?:0[xX][\da-fA-F]+|(?:\d[\d_]*(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][+-]?\d+)?)(?:px|[fiu]\d*|ul|[dlmFDLU])?(?!\w|\.\d)/;
const STRING =
  /[fr@$]?(?:"""[^]*?"""|'''[^]*?'''|"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|'(?<!\w\w')[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*')|“[^“”\r\n]*”/;
const TEMPLATE = /`[^`\\]*(?:\\[^][^`\\]*)*`/;
const WORD = /\d[\w.]*|#?[\p{L}\w$]+/u;
// An escape is one token, or each \" in a line would start a new search for a closing quote.
const SIGN = /\\.|\.\.\.?|\?\.|->|=>|::|\+\+|--|&&|\|\||\/\/|<<|[-+*/%:<>!=]==?|\S/;

/** Splits code, whole or cut off anywhere. */
export function tokensOf(text: string, language: Language, { start, end }: Span): Token[] {
  const strings = STRING.source + (language === 'script' ? `|${TEMPLATE.source}` : '');
  const pattern = new RegExp(
    `(${NUMBER.source})|(${strings})|${IGNORED[language] ?? '(?!)'}|(${WORD.source})|([\\r\\n])|(${SIGN.source})`,
    'gu',
  );
  const part = text.slice(start, end);
  const tokens: Token[] = [];
  let startsLine = true;
  for (let match = pattern.exec(part); match; match = pattern.exec(part)) {
    const kind = match[1] ? 'number' : match[2] ? 'string' : match[3] ? 'word' : match[5] && 'sign';
    if (kind) {
      const at = start + match.index;
      tokens.push({ kind, text: match[0], start: at, end: at + match[0].length, startsLine });
      startsLine = false;
    } else if (match[4]) {
      startsLine = true;
    }
  }
  return tokens;
}
