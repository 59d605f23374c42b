import type { Language } from '../languages';
import { makeNode, spanOf, type Node } from '../Node';
import { bind, withoutPatterns, withTuples } from './bindings';
import { BEGIN } from './blocks';
import { PRECEDENCE, type IParser } from './IParser';
import { literalOf } from './literals';
import { readOperand } from './operands';
import { readFunction } from './statements';
import type { Token } from './tokens';
import type { TokenStream } from './TokenStream';

const ASSIGNS = /^(?:[-+*/%:]?=|:)$/;
/** Deeper nesting is passed over, so that no text can exhaust the stack. */
const DEEPEST = 120;

/** Reads the common ground of the usual languages. It never fails: what it cannot place, it skips. */
export class Parser implements IParser {
  readonly opener: IParser['opener'];
  private depth = 0;
  private bracket = '';

  constructor(
    readonly tokens: TokenStream,
    readonly language: Language,
  ) {
    this.opener = ['python', 'gdscript', 'lua'].includes(language) ? BEGIN : '{';
  }

  /** Brackets need not balance: a selection seldom does. */
  readAll(): Node[] {
    const parts = [this.readItems('')];
    while (this.tokens.peek()) {
      this.tokens.take();
      parts.push(this.readItems(''));
    }
    return parts.flat();
  }

  readItems(bracket: string, until?: string): Node[] {
    const { tokens, language } = this;
    const outer = this.bracket;
    this.bracket = bracket;
    const items: Node[] = [];
    while (!tokens.isAtCloser() && !(until && tokens.is(until))) {
      if (tokens.takeIf(',') || tokens.takeIf(';')) continue;
      const { startsLine } = tokens.peek()!;
      const item = this.readItem();
      if (item) items.push(Object.assign(item, { startsLine }));
    }
    this.bracket = outer;
    if (language === 'script') return items.flatMap(withoutPatterns);
    return language !== 'c' && (bracket === '' || bracket === BEGIN) ? withTuples(items) : items;
  }

  readBrackets(): Node {
    const open = this.tokens.take();
    const items = this.readItems(open.text);
    if (this.tokens.peek()) this.tokens.take();
    return makeNode('list', open.text, this.tokens.since(open), items);
  }

  readItem(): Node | undefined {
    const first = this.readExpression();
    if (!first || this.depth > DEEPEST) return first;
    this.depth++;
    const item = this.readComprehension(this.readValueOf(first));
    this.depth--;
    return item;
  }

  readExpression(above = 0): Node | undefined {
    const { tokens } = this;
    if (tokens.isAtEndOfItem()) return undefined;
    if (this.depth > DEEPEST) {
      const token = tokens.take();
      return token.kind === 'sign' ? undefined : literalOf(token);
    }
    this.depth++;
    let left = readOperand(this);
    for (
      let next = tokens.peek();
      left && next && this.levelOf(next) > above;
      next = tokens.peek()
    ) {
      const right = this.readExpression(tokens.take().text === '?' ? 0 : this.levelOf(next));
      const other = next.text === '?' && tokens.takeIf(':') ? this.readExpression() : undefined;
      // Without its colon, a question mark makes a type nullable: `Rectangle? source`.
      if (!right || (next.text === '?' && !other)) left = right ?? left;
      else
        left = makeNode(
          'operation',
          next.text,
          tokens.since(left),
          other ? [left, right, other] : [left, right],
        );
    }
    this.depth--;
    return left;
  }

  continues({ startsLine, kind, text }: Token): boolean {
    if (!startsLine || this.language === 'c') return true;
    if (this.language === 'plain') return false;
    return (
      this.bracket === '(' ||
      (this.language === 'script' && kind === 'sign' && !'([{'.includes(text))
    );
  }

  /** 0 for what is no operator here. */
  private levelOf(token: Token): number {
    const isChoice = token.text === 'if' || token.text === 'else';
    if (
      !this.continues(token) ||
      (isChoice && this.language !== 'python' && this.language !== 'gdscript')
    )
      return 0;
    return token.text === '?' ? 1 : (PRECEDENCE.get(token.text) ?? 0);
  }

  /** What follows `=`, `:` or `=>`. */
  private readValueOf(target: Node): Node {
    const { tokens } = this;
    const operator = tokens.peek()?.text ?? '';
    if (operator === '=>' && tokens.peek(1)?.kind !== 'number') {
      tokens.take();
      return readFunction(
        this,
        target.kind === 'name' ? makeNode('list', '(', target, [target]) : target,
      );
    }
    if (!ASSIGNS.test(operator) && operator !== '=>') return target;
    tokens.take();
    // In YAML a key may stand alone, above the keys that it holds.
    const isAlone = this.language === 'plain' && tokens.is(':', 1) && tokens.peek()!.startsLine;
    const value = isAlone ? undefined : this.readItem();
    return value ? bind(target, operator, value) : target;
  }

  /** `[cut(i) for i in range(4)]` */
  private readComprehension(body: Node): Node {
    const { tokens } = this;
    const heads: Node[] = [];
    while (this.language === 'python' && /^[([{]$/.test(this.bracket) && tokens.takeIf('for')) {
      const items = this.readItems('', 'for');
      heads.push(makeNode('list', '(', spanOf([body, ...items]), items));
    }
    return heads.reduceRight(
      (inner, head) => makeNode('loop', '', tokens.since(body), [inner], head),
      body,
    );
  }
}
