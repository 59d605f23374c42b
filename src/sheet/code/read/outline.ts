import { evaluate } from './arithmetic';
import type { Token } from './tokens';

/** One item of a list: `14`, `w: 14`, `Rectangle source = new Rectangle(…)`. */
export interface Entry {
  /** What it is assigned to: `source`. Empty if nothing. */
  readonly key: string;
  /** The words before the key: `Rectangle`. */
  readonly type: string;
  /** The words or the string that it holds: `new Rectangle`. */
  readonly text: string;
  readonly number?: number;
  /** What its brackets hold. */
  readonly entries?: readonly Entry[];
  readonly bracket?: string;
  readonly startsLine: boolean;
}

interface Brackets {
  readonly kind: 'brackets';
  readonly text: string;
  readonly entries: readonly Entry[];
}

type Term = Token | Brackets;

/** Deeper brackets are read as commas, so that no text can exhaust the stack. */
const DEEPEST = 64;
/** Only the end of a long name is kept: that part says what it is, and it is searched often. */
const LONGEST_TEXT = 100;

/** The nested lists in some code. Brackets need not balance: a selection seldom does. */
export function outlineOf(tokens: Iterable<Token>): readonly Entry[] {
  const lists = [new List('')];
  const close = (): void => {
    const list = lists.pop()!;
    lists.at(-1)!.add({ kind: 'brackets', text: list.bracket, entries: list.finish() });
  };
  for (const token of tokens) {
    const list = lists.at(-1)!;
    if (token.kind === 'open' && lists.length < DEEPEST) lists.push(new List(token.text));
    else if (token.kind === 'close' && list.isClosedBy(token)) close();
    else list.add(token);
  }
  while (lists.length > 1) close();
  return lists[0]!.finish();
}

/** Gathers the entries between one pair of brackets. */
class List {
  private readonly entries: Entry[] = [];
  private terms: Term[] = [];
  private key = '';
  private type = '';
  private startsLine = true;

  constructor(readonly bracket: string) {}

  isClosedBy({ text }: Token): boolean {
    return this.bracket !== '' && text.endsWith('>') === (this.bracket === '<');
  }

  add(term: Term): void {
    const last = this.terms.at(-1);
    if (term.kind === 'assign') {
      this.beginValue();
    } else if (term.kind === 'comma' || term.kind === 'open' || term.kind === 'close') {
      // The > of a generic type is no separator.
      if (term.text !== '>' || last?.kind !== 'word') this.endEntry();
    } else if (term.kind === 'line') {
      if (last) this.endEntry();
      this.startsLine = true;
    } else {
      if (last && isCast(last)) this.terms.pop();
      else if (last && areSeparateEntries(last, term)) this.endEntry();
      this.terms.push(term);
    }
  }

  finish(): readonly Entry[] {
    this.endEntry();
    return this.entries;
  }

  private beginValue(): void {
    // Lua writes a key in square brackets; round ones come before the colon of `a ? b(…) : c`.
    const name = this.terms.at(-1)?.text === '(' ? undefined : this.terms.pop();
    const declared =
      this.key === '' && this.terms.every(({ kind }) => kind === 'word' || kind === 'sign');
    const type = declared ? textOf(this.terms.splice(0)) : '';
    this.endEntry();
    this.type = type;

    this.key =
      name?.kind === 'brackets' ? (name.entries[0]?.text ?? '') : textOf(name ? [name] : []);
  }

  private endEntry(): void {
    const { key, type, terms, startsLine } = this;
    [this.key, this.type, this.terms] = ['', '', []];
    if (terms.length === 0) return;
    this.startsLine = false;

    const number = numberOf(terms);
    if (number !== undefined) {
      this.entries.push({ key, type, text: '', number, startsLine });
      return;
    }
    // In `a(…) + b(…)` each pair of brackets is an entry, with the words that lead up to it.
    let start = 0;
    terms.forEach((term, index) => {
      if (term.kind !== 'brackets') return;
      const text = textOf(terms.slice(start, index));
      this.entries.push({ key, type, text, entries: term.entries, bracket: term.text, startsLine });
      start = index + 1;
    });
    if (start === 0) this.entries.push({ key, type, text: textOf(terms), startsLine });
  }
}

/** Whether these are two entries with only a space between them, as in `run 241 0 14 16`. */
function areSeparateEntries(last: Term, next: Term): boolean {
  if (last.kind === 'sign' || next.kind === 'sign') return false;
  return last.kind !== 'word' || next.kind === 'number';
}

function isCast(term: Term): boolean {
  return (
    term.kind === 'brackets' &&
    term.entries.length === 1 &&
    /^(?:int|float|short|double)$/.test(term.entries[0]!.text)
  );
}

function textOf(terms: readonly Term[]): string {
  return terms
    .filter(({ kind }) => kind === 'word' || kind === 'string')
    .map(({ kind, text }) => (kind === 'string' ? text.slice(1, -1) : text))
    .join(' ')
    .slice(-LONGEST_TEXT);
}

function numberOf(terms: readonly Term[]): number | undefined {
  const [first] = terms;
  if (terms.length === 1 && first?.kind === 'string') {
    // XML quotes its numbers.
    return /^.-?\d+(?:\.\d+)?(?:px)?.$/.test(first.text)
      ? parseFloat(first.text.slice(1))
      : undefined;
  }
  return evaluate(
    terms.map((term) => {
      if (term.kind !== 'brackets') return term;
      const [only] = term.entries;
      return term.text === '(' && term.entries.length === 1 ? (only?.number ?? NaN) : NaN;
    }),
  );
}
