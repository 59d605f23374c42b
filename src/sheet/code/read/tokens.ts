export interface Token {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
}

const KINDS = [
  'number',
  'string',
  'word',
  'open',
  'close',
  'assign',
  'comma',
  'line',
  'sign',
] as const;

const COMMENT =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|--\[\[[^]*?(?:\]\]|$)|<!--[^]*?(?:-->|$)|(?<![\w)\]])--.*|(?<!\.)#(?!define).*/;

const PATTERNS: Record<Token['kind'], RegExp> = {
  // The suffix is a type or a unit: 14f, 14u32, 14px.
  number:
    /(?:0x[\da-f]+|(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:px|[fiu]\d*|ul|[dlm])?(?![\w.])/,
  string: /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|(?<!\w)'[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*'|“[^“”\r\n]*”/,
  word: /[\p{L}\w$]+/u,
  open: /[([{]|<(?=[\w:.-]+\s+[\w:.-]+\s*=\s*["'])/,
  close: /[)\]}]|\/?>/,
  assign: /=>|:=|(?<![=!<>+*/%-])=(?!=)|(?<!:):(?!:)/,
  comma: /[,;]/,
  line: /[\r\n]+/,
  // An escape is one token, or each \" in a line would start a new search for a closing quote.
  sign: /\\.|\S/,
};

const ANY_TOKEN = KINDS.map((kind) => `(${PATTERNS[kind].source})`).join('|');

/** Splits code in any of the usual languages, whole or cut off anywhere. */
export function* tokensOf(text: string, comments: 'skip' | 'read'): Generator<Token> {
  // Replaces the minus and the wide characters of word processors and East Asian keyboards.
  const plain = text
    .replaceAll('−', '-')
    .replace(/[０-９，（）]/g, (wide) => wide.normalize('NFKC'));
  const skipped = comments === 'skip' ? COMMENT.source : String.raw`/[/*]+|\*/|--+`;
  for (const match of plain.matchAll(new RegExp(`${skipped}|${ANY_TOKEN}`, 'giu'))) {
    const kind = KINDS.find((_, index) => match[index + 1] !== undefined);
    if (kind) yield { kind, text: match[0] };
  }
}
