import type { Span } from '../../../Reading';
import { withIndentedBlocks, withLuaBlocks } from './blocks';
import type { Language } from '../languages';
import type { Node } from '../Node';
import { Parser } from './Parser';
import { tokensOf } from './tokens';
import { TokenStream } from './TokenStream';

/** The statements of a text, or of a part of it. */
export function parseCode(
  text: string,
  language: Language,
  part: Span = { start: 0, end: text.length },
): Node[] {
  let tokens = tokensOf(text, language, part);
  if (language === 'lua') tokens = withLuaBlocks(tokens);
  if (language === 'python' || language === 'gdscript') tokens = withIndentedBlocks(tokens, text);
  return new Parser(new TokenStream(tokens), language).readAll();
}
