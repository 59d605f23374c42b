import { makeNode, numberNode, stringNode, type Node } from '../Node';
import type { Token } from './tokens';

/** Those that JSON writers make. Any other backslash may be part of a Windows path. */
const ESCAPE = /\\(?:u([\da-f]{4})|(["'/\\]))/gi;

const unescape = (_: string, code: string | undefined, plain: string): string =>
  code ? String.fromCharCode(parseInt(code, 16)) : plain;

/** A number, a string or a name. */
export function literalOf(token: Token): Node {
  const { kind, text, start } = token;
  if (kind === 'string') {
    const content = text.search(/["'`“]/) + 1;
    return stringNode(text.slice(content, -1).replace(ESCAPE, unescape), token, start + content);
  }
  if (kind !== 'number') return makeNode('name', text, token);
  if (/^0x/i.test(text)) return numberNode(parseInt(text, 16), token);
  const unit = /(?:\.0+)?(?:px|_?[a-df-z]\w*)?$/i.exec(text.slice(-12))![0];
  const number = numberNode(parseFloat(text.replaceAll('_', '')), token, unit);
  return Object.assign(number, { type: /[.fd]/i.test(text) ? 'float' : '' });
}
