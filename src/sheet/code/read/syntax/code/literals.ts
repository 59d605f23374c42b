import { makeNode, numberNode, stringNode, type Node } from '../Node';
import type { Token } from './tokens';

/** A number, a string or a name. */
export function literalOf(token: Token): Node {
  const { kind, text, start } = token;
  if (kind === 'string') {
    const content = text.search(/["'`“]/) + 1;
    return stringNode(text.slice(content, -1), token, start + content);
  }
  if (kind !== 'number') return makeNode('name', text, token);
  if (/^0x/i.test(text)) return numberNode(parseInt(text, 16), token);
  const unit = /(?:\.0+)?(?:px|_?[a-df-z]\w*)?$/i.exec(text.slice(-12))![0];
  const number = numberNode(parseFloat(text.replaceAll('_', '')), token, unit);
  return Object.assign(number, { type: /[.fd]/i.test(text) ? 'float' : '' });
}
