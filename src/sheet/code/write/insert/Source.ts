import type { Span } from '../../Reading';
import { REGULAR_EXPRESSION } from '../../read/syntax/code/tokens';
import type { TextEdit } from '../../rewrite';

const EXTENSIONS = {
  csharp: /^csx?$/,
  java: /^(java|pde)$/,
  script: /^([cm]?[jt]sx?|html?|vue|svelte)$/,
  python: /^pyw?$/,
  gdscript: /^gd$/,
  lua: /^lua$/,
  json: /^json[c5]?$/,
  css: /^(s?css|less)$/,
  xml: /^(xml|xaml|plist|tmx)$/,
  yaml: /^ya?ml$/,
  scene: /^t(scn|res)$/,
  table: /^([ct]sv|txt|md|dat|atlas|plaintext)$/,
  c: /^([ch]|cc|hh|[ch]pp|cxx|ino)$/,
  other: /^/,
};

export type Language = keyof typeof EXTENSIONS;

/** Stands for each character of a comment, its line ends included. `\s` matches it. */
export const COMMENT = '\u2003';

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const LIKE_C = `(//.*|/\\*[^]*?\\*/)|\`[^\`]*\`|${STRING}`;
const WITH_DIRECTIVES = `(//.*|/\\*[^]*?\\*/|#(?<=^[ \\t]*#).*)|${STRING}`;
const LIKE_PYTHON = `(#.*)|"""[^]*?"""|'''[^]*?'''|${STRING}`;
/** The first group is a comment, and any other match a string. */
const HIDDEN: Partial<Record<Language, string>> = {
  script: `${LIKE_C}|${REGULAR_EXPRESSION}`,
  c: WITH_DIRECTIVES,
  csharp: WITH_DIRECTIVES,
  python: LIKE_PYTHON,
  gdscript: LIKE_PYTHON,
  yaml: `((?<!\\S)#.*)|${STRING}`,
  lua: `(--\\[\\[[^]*?]]|--.*)|\\[\\[[^]*?]]|${STRING}`,
  css: `(/\\*[^]*?\\*/|(?<!\\S)//.*)|${STRING}`,
  xml: `(<!--[^]*?-->|<[?!][^>]*>)|(?<==\\s*)(?:"[^"]*"|'[^']*')`,
  scene: '(^;.*)|"(?:\\\\.|[^"\\\\])*"',
  table: '(^#.*)',
};

/** A text that frames are to be written into. */
export class Source {
  readonly language: Language;
  /** The text with each string as a run of `"` and each comment blanked, so that offsets hold. */
  readonly code: string;

  /** `step` is one level of indentation. */
  constructor(
    readonly text: string,
    readonly fileName: string,
    readonly step: string,
  ) {
    const extension = fileName.replace(/.*\./, '').toLowerCase();
    const languages = Object.keys(EXTENSIONS) as Language[];
    this.language = languages.find((each) => EXTENSIONS[each].test(extension))!;
    this.code = text
      .replace(new RegExp(HIDDEN[this.language] ?? LIKE_C, 'gm'), (found, comment) =>
        (comment ? COMMENT : '"').repeat(found.length),
      )
      // Neither the commas of a generic type nor `::` part anything.
      .replace(/\w<[\w ,.[\]]+>(?!\w*<\/)|::/g, (found) => found.replace(/[,:]/g, '.'));
  }

  is(...languages: Language[]): boolean {
    return languages.includes(this.language);
  }

  /** The edits in the order of the text, with its line ends. */
  finish(edits: readonly TextEdit[]): TextEdit[] {
    const lineEnd = /\r?\n/.exec(this.text)?.[0] ?? '\n';
    return edits
      .map(({ start, end, text }) => ({ start, end, text: text.replace(/\r?\n/g, lineEnd) }))
      .sort((a, b) => a.start - b.start);
  }

  codeOf({ start, end }: Span): string {
    return this.code.slice(start, end);
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Without its line end. A comment of several lines counts as one. */
  lineAt(offset: number): Span {
    const start = offset > 0 ? this.code.lastIndexOf('\n', offset - 1) + 1 : 0;
    const end = this.code.indexOf('\n', start);
    if (end < 0) return { start, end: this.code.length };
    return { start, end: this.code[end - 1] === '\r' ? end - 1 : end };
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.textOf(this.lineAt(offset)))![0];
  }

  startsLine({ start }: Span): boolean {
    return !this.code.slice(this.lineAt(start).start, start).trim();
  }
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function insertion(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}
