import type { Language } from '../languages';
import type { Node } from '../Node';
import type { BEGIN } from './blocks';
import type { Token } from './tokens';
import type { TokenStream } from './TokenStream';

/** What the parts of the parser need of it. */
export interface IParser {
  readonly tokens: TokenStream;
  readonly language: Language;
  /** What opens a block in this language. */
  readonly opener: '{' | typeof BEGIN;
  readItems(bracket: string, until?: string): Node[];
  readBrackets(): Node;
  readItem(): Node | undefined;
  /** Takes only the operators that bind more tightly than `above`. */
  readExpression(above?: number): Node | undefined;
  /** Whether the token can go on with the expression before it, though it may start a line. */
  continues(token: Token): boolean;
}

export const PRECEDENCE = new Map(
  [
    '|| && or and if else in of as',
    '== != === !== < > <= >=',
    '| & << ..',
    '+ -',
    '* / // %',
  ].flatMap((level, index) => level.split(' ').map((operator) => [operator, index + 1] as const)),
);
export const TIGHTEST = 9;
