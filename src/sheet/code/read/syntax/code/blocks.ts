// Gives the languages without braces a pair of tokens around each block.

import type { Token } from './tokens';

/** No text gives these two, since a sign is never a word. */
export const [BEGIN, END] = ['<begin>', '<end>'] as const;

const OPENS_BLOCK =
  /^(?:def|func|static|async|class|for|if|elif|else|while|with|try|except|finally|match)$/;

const sign = (text: string, at: number): Token => ({
  kind: 'sign',
  text,
  start: at,
  end: at,
  startsLine: false,
});

export function withIndentedBlocks(tokens: readonly Token[], text: string): Token[] {
  const result: Token[] = [];
  const indents: number[] = [];
  let [depth, indent, isHeading] = [0, 0, false];
  for (const token of tokens) {
    // A definition ends the brackets that someone is still typing.
    if (token.startsLine && /^(?:def|func|class)$/.test(token.text)) {
      for (; depth > 0; depth--) result.push(sign(')', result.at(-1)!.end));
    }
    if (token.startsLine && depth === 0) {
      indent = 0;
      while (/[ \t]/.test(text[token.start - indent - 1] ?? '')) indent++;
      for (; indent <= (indents.at(-1) ?? -1); indents.pop()) {
        result.push(sign(END, result.at(-1)!.end));
      }
      isHeading = OPENS_BLOCK.test(token.text);
    }
    if (token.kind === 'sign' && '([{'.includes(token.text)) depth++;
    if (token.kind === 'sign' && ')]}'.includes(token.text) && depth > 0) depth--;
    if (token.text === 'var') isHeading = false;
    if (isHeading && depth === 0 && token.text === ':') {
      result.push(sign(BEGIN, token.end));
      indents.push(indent);
      isHeading = false;
    } else if (token.text !== '\\') {
      result.push(token);
    }
  }
  return result;
}

export function withLuaBlocks(tokens: readonly Token[]): Token[] {
  let inHeading = false;
  return tokens.flatMap((token): Token[] => {
    const [begin, end] = [sign(BEGIN, token.end), sign(END, token.end)];
    switch (token.text) {
      case 'function':
        inHeading = true;
        return [token];
      case ')':
        if (!inHeading) return [token];
        inHeading = false;
        return [token, begin];
      case 'do':
      case 'then':
      case 'repeat':
        return [begin];
      case 'end':
      case 'until':
        return [end];
      case 'else':
        return [end, begin];
      case 'elseif':
        return [end, { ...token, text: 'if' }];
      case ':':
        return [{ ...token, text: '.' }];
      default:
        return [token];
    }
  });
}
