import { BEGIN } from './blocks';
import type { Language } from './languages';
import { literalOf } from './literals';
import { makeNode, nameOf, spanOf, type Node } from './Node';
import { bind, withTuples } from './statements';
import type { Token } from './tokens';
import type { TokenStream } from './TokenStream';

const PRECEDENCE = new Map(
  [
    '|| && or and if else in of as',
    '== != === !== < > <= >=',
    '| & << ..',
    '+ -',
    '* / // %',
  ].flatMap((level, index) => level.split(' ').map((operator) => [operator, index + 1] as const)),
);
const ASSIGNS = /^(?:[-+*/%:]?=|:)$/;
const IGNORED_WORDS = /^(?:return|else|do|try|finally|await|yield|not|export|default)$/;
const CONDITIONS = /^(?:for|foreach|if|elif|while|switch|catch|with|except)$/;
const NUMERIC_TYPE = /^(?:int|float|short|double|long|unsigned)$/;
/** Deeper nesting is passed over, so that no text can exhaust the stack. */
const DEEPEST = 120;

/** Reads the common ground of the usual languages. It never fails: what it cannot place, it skips. */
export class Parser {
  private depth = 0;
  private bracket = '';
  private readonly body: '{' | typeof BEGIN;

  constructor(
    private readonly tokens: TokenStream,
    private readonly language: Language,
  ) {
    this.body = ['python', 'gdscript', 'lua'].includes(language) ? BEGIN : '{';
  }

  /** Brackets need not balance: a selection seldom does. */
  readAll(): Node[] {
    const parts = [this.readItems('')];
    while (this.tokens.peek()) parts.push(this.tokens.take() && this.readItems(''));
    return parts.flat();
  }

  private readItems(bracket: string, until?: string): Node[] {
    const { tokens } = this;
    const outer = this.bracket;
    this.bracket = bracket;
    const items: Node[] = [];
    while (!tokens.isAtCloser() && !(until && tokens.is(until))) {
      const { startsLine } = tokens.peek()!;
      const item = tokens.isAtEndOfItem() ? void tokens.take() : this.readItem();
      if (item) items.push(Object.assign(item, { startsLine }));
    }
    this.bracket = outer;
    const isLoose = this.language !== 'c' && this.language !== 'script';
    return isLoose && (bracket === '' || bracket === BEGIN) ? withTuples(items) : items;
  }

  private readBrackets(): Node {
    const open = this.tokens.take();
    const items = this.readItems(open.text);
    if (this.tokens.peek()) this.tokens.take();
    return makeNode('list', open.text, this.tokens.since(open), items);
  }

  private readItem(): Node | undefined {
    const { tokens } = this;
    let node = this.readExpression(0);
    const next = tokens.peek();
    if (!node || !next || this.depth > DEEPEST) return node;
    this.depth++;
    if (ASSIGNS.test(next.text) || (next.text === '=>' && tokens.peek(1)?.kind === 'number')) {
      tokens.take();
      const isEmpty = this.language === 'plain' && tokens.is(':', 1) && tokens.peek()!.startsLine;
      const value = isEmpty ? undefined : this.readItem();
      if (value) node = bind(node, next.text, value);
    } else if (tokens.takeIf('=>')) {
      const parameters = node.kind === 'name' ? makeNode('list', '(', node, [node]) : node;
      node = this.readFunction(node.kind === 'call' ? node : undefined, parameters);
    }
    // [cut(i) for i in range(4)]
    const heads: Node[] = [];
    while (
      this.language === 'python' &&
      '([{'.includes(this.bracket || '-') &&
      tokens.takeIf('for')
    ) {
      const items = this.readItems('', 'for');
      heads.unshift(makeNode('list', '(', spanOf([node, ...items]), items));
    }
    this.depth--;
    return heads.reduce(
      (body, head) => makeNode('loop', '', tokens.since(body), [body], head),
      node,
    );
  }

  private readExpression(above: number): Node | undefined {
    const { tokens } = this;
    if (tokens.isAtEndOfItem()) return undefined;
    if (this.depth > DEEPEST)
      return tokens.peek()!.kind === 'sign' ? void tokens.take() : literalOf(tokens.take());
    this.depth++;
    let left = this.readOperand();
    for (let next = tokens.peek(); left && next && this.continues(next); next = tokens.peek()) {
      const isChoice = next.text === '?' && above === 0;
      const level = isChoice ? 1 : (PRECEDENCE.get(next.text) ?? 0);
      if (level <= above || (/^(?:if|else)$/.test(next.text) && this.body === '{')) break;
      if (next.text === 'if' && this.language === 'lua') break;
      tokens.take();
      const right = this.readExpression(isChoice ? 0 : level);
      const other = isChoice && tokens.takeIf(':') ? this.readExpression(0) : undefined;
      // Without its colon it is a nullable type: `Rectangle? source`.
      if (isChoice && !other) left = right ?? left;
      else if (right) {
        const operands: Node[] = other ? [left, right, other] : [left, right];
        left = makeNode('operation', next.text, tokens.since(left), operands);
      }
    }
    this.depth--;
    return left;
  }

  private continues({ startsLine, text }: Token): boolean {
    if (!startsLine || this.language === 'c') return true;
    if (this.language === 'plain') return false;
    return (
      this.bracket === '(' ||
      (this.language === 'script' && !'([{'.includes(text) && !/\w/.test(text))
    );
  }

  private readOperand(): Node | undefined {
    const { tokens } = this;
    const first = tokens.peek()!;
    if (first.kind === 'word') return this.readWord();
    if (first.kind !== 'sign') return literalOf(tokens.take());
    if (first.text === BEGIN) return makeNode('block', '', ...this.readBody(first));
    if ('([{'.includes(first.text)) {
      const list = this.readBrackets();
      const type = list.text === '(' && list.items.length === 1 ? list.items[0]! : undefined;
      if (type?.kind !== 'name' || this.body !== '{') return this.readSuffixes(list);
      // Casts: `(SDL_Rect){ … }`, `(int)x`
      if (tokens.is('{')) return this.readSuffixes(Object.assign(type, { start: list.start }));
      const cast = NUMERIC_TYPE.test(type.text) ? this.readExpression(9) : undefined;
      return cast
        ? makeNode('call', '(', tokens.since(list), [cast], type)
        : this.readSuffixes(list);
    }
    tokens.take();
    if (!/^(?:[-+&*.:#]|\+\+|--)$/.test(first.text)) return undefined;
    const operand = this.readExpression(9);
    if (!operand || /[+&*.:]/.test(first.text.replace('++', ''))) return operand;
    if (first.text.length === 2) return bind(operand, first.text);
    return makeNode('operation', first.text, tokens.since(first), [operand]);
  }

  private readWord(): Node | undefined {
    const { tokens } = this;
    const word = tokens.take();
    if (
      tokens.is(':') &&
      !/^(?:default|public|private|protected)$/.test(word.text + (this.language === 'c' ? '' : '-'))
    ) {
      return literalOf(word);
    }
    if (tokens.is('=')) return literalOf(word);
    if (word.text === 'case') return void (this.readExpression(0) && tokens.takeIf(':'));
    if (IGNORED_WORDS.test(word.text) || tokens.takeIf(':')) {
      const isBlock = tokens.is('{') && /^(?:else|do|try|finally)$/.test(word.text);
      return isBlock ? makeNode('block', '', ...this.readBody(word)) : undefined;
    }
    if (word.text === '#define' && tokens.peek()?.kind === 'word') {
      const name = literalOf(tokens.take());
      const isConstant = !tokens.peek()?.startsLine && tokens.peek()?.start !== name.end;
      const value = isConstant ? this.readLine() : undefined;
      return value && bind(Object.assign(name, { type: 'const' }), '=', value);
    }
    if (CONDITIONS.test(word.text) && (tokens.is('(') || this.body === BEGIN)) {
      const items = this.body === '{' ? this.readBrackets().items : this.readItems('(', BEGIN);
      const head = makeNode('list', '(', tokens.since(word), items);
      return makeNode(
        word.text.startsWith('for') ? 'loop' : 'block',
        '',
        ...this.readBody(word),
        head,
      );
    }
    return this.readSuffixes(literalOf(word));
  }

  /** A macro's value ends with its line. */
  private readLine(): Node | undefined {
    return this.tokens.peek(1)?.startsLine && !this.tokens.isAtEndOfItem()
      ? literalOf(this.tokens.take())
      : this.readExpression(0);
  }

  private readSuffixes(first: Node): Node {
    const { tokens } = this;
    let node = first;
    for (let next = tokens.peek(); next; next = tokens.peek()) {
      const isName = node.kind === 'name';
      if (isName && /^(?:class|struct|namespace|enum)$/.test(node.text) && next.kind === 'word') {
        return this.readClass(node);
      }
      if (/^(?:\??\.|::|->)$/.test(next.text) && tokens.peek(1)?.kind === 'word') {
        const { type } = node;
        node = makeNode('name', tokens.take(2).text, tokens.since(node), [], node);
        node.type = type;
        continue;
      }
      const isBrace = next.text === '{' && this.language !== 'python';
      if (
        node.kind === 'call' &&
        !/\bnew\b/.test(node.type) &&
        node.items.every(({ kind }) => kind !== 'number' && kind !== 'string')
      ) {
        const isHeading =
          this.body === '{' || /\b(?:def|func|function)\b/.test(`${node.type} ${nameOf(node)}`);
        if (isHeading && tokens.skipToBody(this.body)) return this.readFunction(node, node);
      }
      if (!this.continues(next) && !(isName && isBrace && this.language === 'plain')) break;
      const generic = isName ? tokens.takeTypeArguments() : undefined;
      if (generic !== undefined) {
        node.type += ` ${generic}`;
      } else if (next.text === '[' && tokens.is(']', 1)) {
        node.type += tokens.take(2).text;
      } else if (next.text === '(' || next.text === '[' || (isBrace && node.kind !== 'list')) {
        if (node.kind === 'list' && next.text === '(') break;
        const { items, text } = this.readBrackets();
        const { type } = node;
        node = makeNode(text === '[' ? 'index' : 'call', text, tokens.since(node), items, node);
        node.type = type;
      } else if (next.text === '++' || next.text === '--') {
        return bind(node, tokens.take().text);
      } else if (
        isName &&
        next.kind === 'word' &&
        !PRECEDENCE.has(next.text) &&
        !CONDITIONS.test(next.text)
      ) {
        // The words so far declare this one. Only `new` belongs to the value that follows.
        const type = `${node.type} ${node.text}`.slice(-80);
        const span = node.text === 'new' ? { start: node.start, end: next.end } : next;
        node = Object.assign(makeNode('name', tokens.take().text, span), { type });
      } else {
        break;
      }
    }
    return node;
  }

  private readClass(keyword: Node): Node {
    const { tokens } = this;
    const name = literalOf(tokens.take());
    for (let ahead = 0; ahead < 30 && !tokens.is(';', ahead) && !tokens.is('=', ahead); ahead++) {
      if (!tokens.is(this.body, ahead)) continue;
      tokens.take(ahead);
      return makeNode('class', name.text, ...this.readBody(keyword));
    }
    return this.readSuffixes(name);
  }

  private readFunction(call: Node | undefined, { start, end, items }: Node): Node {
    const parameters = makeNode('list', '(', { start, end }, items);
    const name = nameOf(call).replace(/^(?:function|func)$/, '');
    const node = makeNode('function', name, ...this.readBody(parameters), parameters);
    // Lua's Hero:new() and C++'s Hero::Hero() say whose they are.
    return Object.assign(node, { type: nameOf(call?.head?.head) });
  }

  private readBody(from: Pick<Node, 'start'>): [ReturnType<TokenStream['since']>, readonly Node[]] {
    const items = this.tokens.is(this.body)
      ? this.readBrackets().items
      : [this.readItem() ?? []].flat();
    return [this.tokens.since(from), items];
  }
}
