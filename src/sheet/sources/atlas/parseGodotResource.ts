import { ATLAS_LIMITS, checkLimit, checkMatchCount, quote } from './atlas';

/** A string, number or word has only `text`. A call has its name and `items`, such as `Rect2(…)`. */
export interface Value {
  readonly text: string;
  /** Of a list or a call; of a dictionary, its keys and values in turn. */
  readonly items: readonly Value[];
}

/** A `[header]` with its attributes, and the properties under it. */
export interface Section {
  readonly kind: string;
  readonly fields: Map<string, Value>;
}

/** A comment, a string, a typed list's name, a word, or one sign. Commas and colons are skipped. */
const TOKEN =
  /;.*|[&^@]?"[^"\\]*(?:\\[^][^"\\]*)*("|\\?$)|(?:Array|Dictionary)\[[^[\]]*\]|[^\s,:;"=()[\]{}]+|[^\s,:]/g;
const CLOSERS = new Map([
  ['[', ']'],
  ['{', '}'],
  ['(', ')'],
]);
const ESCAPES: Partial<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const MAX_DEPTH = 64;

/** Reads the text form of a resource, of Godot 3 or 4. */
export function parseGodotResource(text: string): Section[] {
  // The pattern for a string needs memory for each escape in it.
  checkMatchCount(text, /\\/g, ATLAS_LIMITS.escapes, 'escapes');
  const tokens = new Tokens(text);
  const sections: Section[] = [];
  const readField = (): void => {
    const key = readValue(tokens, 0).text;
    if (!tokens.skip('=')) throw tokens.unexpected();
    sections.at(-1)?.fields.set(key, readValue(tokens, 0));
  };
  while (tokens.next) {
    if (tokens.skip('[')) {
      sections.push({ kind: tokens.take(), fields: new Map() });
      while (!tokens.skip(']')) readField();
    } else {
      readField();
    }
  }
  return sections;
}

/** What a dictionary holds under a key. */
export function lookUp({ items }: Value, key: string): Value | undefined {
  const at = items.findIndex((item, index) => index % 2 === 0 && item.text === key);
  return at < 0 ? undefined : items[at + 1];
}

function readValue(tokens: Tokens, depth: number): Value {
  if (depth > MAX_DEPTH) throw new Error('The resource is nested too deeply.');
  if (/^[=)\]}]/.test(tokens.next)) throw tokens.unexpected();
  const token = tokens.take();
  if (token.endsWith('"')) return { text: unquote(token), items: [] };
  const closer = CLOSERS.get(token) ?? (tokens.skip('(') ? ')' : undefined);
  const items: Value[] = [];
  while (closer && !tokens.skip(closer)) items.push(readValue(tokens, depth + 1));
  return { text: token, items };
}

function unquote(token: string): string {
  return token
    .slice(token.indexOf('"') + 1, -1)
    .replace(/\\(u[\da-fA-F]{4}|U0[\da-fA-F]{5}|[^])/g, (_, escape: string) =>
      escape.length > 1
        ? String.fromCodePoint(parseInt(escape.slice(1), 16))
        : (ESCAPES[escape] ?? escape),
    );
}

class Tokens {
  /** Empty at the end of the text. */
  next = '';
  private offset = 0;
  private count = 0;
  private readonly matches: Iterator<RegExpExecArray, undefined>;

  constructor(private readonly text: string) {
    this.matches = text.matchAll(TOKEN);
    this.advance();
  }

  take(): string {
    const token = this.next;
    if (!token) throw this.unexpected();
    this.advance();
    return token;
  }

  /** Takes the next token if it is this one. */
  skip(token: string): boolean {
    if (this.next !== token) return false;
    this.advance();
    return true;
  }

  unexpected(): Error {
    if (!this.next) return cutShort();
    const line = this.text.slice(0, this.offset).split('\n').length;
    return new Error(`The resource is damaged at line ${line}: ${quote(this.next)} is unexpected.`);
  }

  private advance(): void {
    checkLimit(++this.count, ATLAS_LIMITS.tokens, 'words and signs');
    let match = this.matches.next().value;
    while (match?.[0].startsWith(';')) match = this.matches.next().value;
    const endOfString = match?.[1];
    if (endOfString !== undefined && endOfString !== '"') throw cutShort();
    [this.next, this.offset] = [match?.[0] ?? '', match?.index ?? 0];
  }
}

export function cutShort(): Error {
  return new Error('The resource is cut short: it is damaged, or still being written.');
}
