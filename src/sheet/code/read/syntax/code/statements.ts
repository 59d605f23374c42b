import type { Span } from '../../../Reading';
import { makeNode, nameOf, type Node } from '../Node';
import { bind } from './bindings';
import { BEGIN } from './blocks';
import type { IParser } from './IParser';
import { literalOf } from './literals';

const WITH_HEADING = /^(?:for|foreach|if|elif|while|switch|catch|with|except)$/;
const WITH_BLOCK = /^(?:else|do|try|finally)$/;
const IGNORED = /^(?:return|await|yield|not|export|case|#define)$/;
const LABEL = /^(?:default|public|private|protected)$/;

export function isKeyword({ tokens, language, opener }: IParser): boolean {
  const word = tokens.peek()?.kind === 'word' ? tokens.peek()!.text : '';
  if (tokens.is(':', 1)) return language === 'c' && LABEL.test(word);
  if (WITH_HEADING.test(word)) return tokens.is('(', 1) || opener === BEGIN;
  return (WITH_BLOCK.test(word) || IGNORED.test(word)) && !tokens.is('=', 1);
}

/** A loop, a branch or a macro. Other keywords are only passed over. */
export function readKeyword(parser: IParser): Node | undefined {
  const { tokens } = parser;
  const word = tokens.take();
  if (word.text === '#define') return readMacro(parser);
  if (WITH_HEADING.test(word.text)) {
    const items =
      parser.opener === '{' ? parser.readBrackets().items : parser.readItems('(', BEGIN);
    const head = makeNode('list', '(', tokens.since(word), items);
    return readBlock(parser, word.text.startsWith('for') ? 'loop' : 'block', word, '', head);
  }
  if (WITH_BLOCK.test(word.text) && tokens.is('{')) return readBlock(parser, 'block', word);
  if (word.text === 'case') parser.readExpression();
  tokens.takeIf(':');
  return undefined;
}

/** The statements in the block that follows, or else the one statement. */
export function readBlock(
  parser: IParser,
  kind: Node['kind'],
  from: Span,
  name = '',
  head?: Node,
): Node {
  const items = parser.tokens.is(parser.opener)
    ? parser.readBrackets().items
    : [parser.readItem() ?? []].flat();
  return makeNode(kind, name, parser.tokens.since(from), items, head);
}

export function readFunction(parser: IParser, heading: Node): Node {
  const parameters = makeNode('list', '(', heading, heading.items);
  const name = heading.kind === 'call' ? nameOf(heading).replace(/^(?:function|func)$/, '') : '';
  const node = parser.tokens.takeIf(':')
    ? makeNode('function', name, heading, readAfterInitialisers(parser), parameters)
    : readBlock(parser, 'function', heading, name, parameters);
  // Lua's Hero:new() and C++'s Hero::Hero() say whose they are.
  return Object.assign(node, parser.tokens.since(heading), { type: nameOf(heading.head?.head) });
}

export function readClass(parser: IParser, keyword: Node): Node | undefined {
  const { tokens } = parser;
  const name = tokens.peek();
  if (
    keyword.kind !== 'name' ||
    name?.kind !== 'word' ||
    !/^(?:class|struct|namespace|enum)$/.test(keyword.text)
  )
    return undefined;
  for (let ahead = 1; ahead < 30 && !tokens.is(';', ahead) && !tokens.is('=', ahead); ahead++) {
    if (!tokens.is(parser.opener, ahead)) continue;
    tokens.take(ahead);
    return readBlock(parser, 'class', keyword, name.text);
  }
  return undefined;
}

/** The last initialiser stands before the body, and so has been read as its heading. */
function readAfterInitialisers(parser: IParser): Node[] {
  const items: Node[] = [];
  do {
    const item = parser.readItem();
    const hasBody = item?.kind === 'function' || item?.head?.kind === 'call';
    for (const each of hasBody ? [item.head!, ...item.items] : [item ?? []].flat())
      items.push(each);
  } while (parser.tokens.takeIf(','));
  return items;
}

/** `#define SIZE 16`. A lone value ends with its line, whatever the next begins with. */
function readMacro(parser: IParser): Node | undefined {
  const { tokens } = parser;
  const [name, first] = [tokens.peek(), tokens.peek(1)];
  if (name?.kind !== 'word' || !first || first.startsLine || first.start === name.end)
    return undefined;
  const target = Object.assign(literalOf(tokens.take()), { type: ' const' });
  const value = tokens.peek(1)?.startsLine ? literalOf(tokens.take()) : parser.readExpression();
  return value && bind(target, '=', value);
}
