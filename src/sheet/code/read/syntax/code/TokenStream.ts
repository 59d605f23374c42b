import type { Span } from '../../../Reading';
import { BEGIN, END } from './blocks';
import type { Token } from './tokens';

const CLOSERS = new Set([')', ']', '}', END]);
const IN_TYPE = new Set(['.', '::', '[', ']', '?', '*', '&', '|']);

/** A parser's position among the tokens, and what it can tell by looking ahead. */
export class TokenStream {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  is(text: string, ahead = 0): boolean {
    return this.peek(ahead)?.text === text;
  }

  take(count = 1): Token {
    this.at += count;
    return this.peek(-1)!;
  }

  takeIf(text: string): boolean {
    const isThere = this.is(text);
    if (isThere) this.at++;
    return isThere;
  }

  /** From there to the last token taken. */
  since({ start }: Pick<Span, 'start'>): Span {
    return { start, end: Math.max(start, this.peek(-1)?.end ?? 0) };
  }

  isAtCloser(): boolean {
    const token = this.peek();
    return !token || CLOSERS.has(token.text);
  }

  isAtEndOfItem(): boolean {
    return this.isAtCloser() || this.is(',') || this.is(';');
  }

  /** Takes `<string, Rectangle[]>` and gives its words. */
  takeTypeArguments(): string | undefined {
    if (!this.is('<') || this.peek()!.start !== this.peek(-1)?.end) return undefined;
    const words: string[] = [];
    for (let ahead = 0, depth = 0; ahead < 40; ahead++) {
      const { kind, text } = this.peek(ahead) ?? { kind: 'sign', text: '' };
      if (text === '<') depth++;
      else if (text === '>') depth--;
      else if (kind === 'word') words.push(text);
      else if (kind !== 'number' && text !== ',' && !IN_TYPE.has(text)) return undefined;
      if (depth > 0) continue;
      this.take(ahead + 1);
      return words.join(' ');
    }
    return undefined;
  }

  /** After a function's parameters, goes past `: void`, `const` or `throws X` if a body follows. */
  skipToBody(opener: '{' | typeof BEGIN): boolean {
    const first = this.peek()?.text ?? '';
    if (first !== opener && !/^(?::|->|const|override|noexcept|throws)$/.test(first)) return false;
    for (let ahead = 0; ahead < 16; ahead++) {
      const token = this.peek(ahead);
      if (token?.text === opener && !this.is(':', ahead - 1)) return Boolean(this.take(ahead));
      const isPart = token?.kind === 'word' || IN_TYPE.has(token?.text ?? '');
      if (ahead > 0 && !isPart && !this.is('<', ahead) && !this.is('>', ahead)) return false;
    }
    return false;
  }
}
