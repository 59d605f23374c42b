import { makeNode, nameOf, type Node } from '../Node';
import { bind } from './bindings';
import { BEGIN } from './blocks';
import { PRECEDENCE, TIGHTEST, type IParser } from './IParser';
import { literalOf } from './literals';
import { isKeyword, readBlock, readClass, readFunction, readKeyword } from './statements';
import type { Token } from './tokens';

const NUMERIC_TYPE = /^(?:int|float|short|double|long|unsigned)$/;

/** A value with all that clings to it: signs before it, and members, calls and indexes after. */
export function readOperand(parser: IParser): Node | undefined {
  const { tokens } = parser;
  const first = tokens.peek()!;
  if (isKeyword(parser)) return readKeyword(parser);
  if (first.kind === 'word') return readSuffixes(parser, literalOf(tokens.take()));
  if (first.kind !== 'sign') return literalOf(tokens.take());
  if (first.text === BEGIN) return readBlock(parser, 'block', first);
  if ('([{'.includes(first.text)) return readBracketed(parser);

  tokens.take();
  const operand = /^(?:[-+&*.:#]|\+\+|--)$/.test(first.text)
    ? parser.readExpression(TIGHTEST)
    : undefined;
  if (operand && first.text.length === 2) return bind(operand, first.text);
  const matters = operand && (first.text === '-' || first.text === '#');
  return matters ? makeNode('operation', first.text, tokens.since(first), [operand]) : operand;
}

/** A list, or a cast: `(SDL_Rect){ … }`, `(int)x`. */
function readBracketed(parser: IParser): Node {
  const list = parser.readBrackets();
  const [type] =
    list.text === '(' && list.items.length === 1 && parser.opener === '{' ? list.items : [];
  if (type?.kind === 'name' && parser.tokens.is('{')) {
    return readSuffixes(parser, Object.assign(type, { start: list.start }));
  }
  const value = NUMERIC_TYPE.test(type?.text ?? '') && parser.readExpression(TIGHTEST);
  return value
    ? makeNode('call', '(', parser.tokens.since(list), [value], type)
    : readSuffixes(parser, list);
}

function readSuffixes(parser: IParser, first: Node): Node {
  const { tokens } = parser;
  let node = first;
  for (let next = tokens.peek(); next; next = tokens.peek()) {
    const definition =
      readClass(parser, node) ?? (isHeading(parser, node) ? readFunction(parser, node) : undefined);
    if (definition) return definition;
    if (next.text === '++' || next.text === '--')
      return next.startsLine ? node : bind(node, tokens.take().text);
    const longer = readSuffix(parser, node, next);
    if (!longer) break;
    node = longer;
  }
  return node;
}

function readSuffix(parser: IParser, node: Node, next: Token): Node | undefined {
  const { tokens, language } = parser;
  const { type } = node;
  if (/^(?:\??\.|::|->)$/.test(next.text) && tokens.peek(1)?.kind === 'word') {
    return Object.assign(makeNode('name', tokens.take(2).text, tokens.since(node), [], node), {
      type,
    });
  }
  const isName = node.kind === 'name';
  const isBrace = next.text === '{' && language !== 'python' && node.kind !== 'list';
  if (!parser.continues(next) && !(isName && isBrace && language === 'plain')) return undefined;

  const typeArguments = isName ? tokens.takeTypeArguments() : undefined;
  if (typeArguments !== undefined)
    return Object.assign(node, { type: `${type}<${typeArguments}>` });
  if (next.text === '[' && tokens.is(']', 1)) {
    tokens.take(2);
    return Object.assign(node, { type: `${type}[]` });
  }
  if (next.text === '[' || isBrace || (next.text === '(' && node.kind !== 'list')) {
    const { items, text } = parser.readBrackets();
    return Object.assign(
      makeNode(text === '[' ? 'index' : 'call', text, tokens.since(node), items, node),
      { type },
    );
  }
  if (!isName || next.kind !== 'word' || PRECEDENCE.has(next.text) || isKeyword(parser))
    return undefined;
  // The words so far declare this one. Only `new` belongs to the value that follows.
  const span = { start: node.text === 'new' ? node.start : next.start, end: next.end };
  const words = type.replace(/[<[].*|$/, (suffix) => ` ${node.text}${suffix}`);
  return Object.assign(makeNode('name', tokens.take().text, span), { type: words.slice(-80) });
}

/** Whether a call is in truth the heading of a function. If so, the parser stands at its body. */
function isHeading({ tokens, opener, language }: IParser, node: Node): boolean {
  if (node.kind !== 'call' || node.text !== '(' || /\bnew\b/.test(node.type)) return false;
  if (opener === BEGIN && !/\b(?:def|func|function)\b/.test(`${node.type} ${nameOf(node)}`))
    return false;
  // A constructor's initialisers: `Hero::Hero(int x) : x(x) { … }`
  const isDeclared = node.type !== '' || nameOf(node) === nameOf(node.head?.head);
  if (language === 'c' && isDeclared && tokens.is(':') && tokens.is('(', 2)) return true;
  return (
    node.items.every(({ kind }) => kind !== 'number' && kind !== 'string') &&
    tokens.skipToBody(opener)
  );
}
