import { graphemes } from '../../domain/text';

const LONGEST_LINE = 200;
const ESCAPE = '\x1b';

/** An escape sequence, a line ending, or one character. */
// eslint-disable-next-line no-control-regex -- a terminal speaks in control codes
const KEYSTROKE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n?|[^]/gu;

type Keystroke = { line: string } | 'interrupt' | 'edit';

/** The text on either side of the cursor. */
type Line = readonly [before: string, after: string];

const lastOf = (text: string): string => graphemes(text).at(-1) ?? '';
const firstOf = (text: string): string => graphemes(text)[0] ?? '';
const withoutEnd = (text: string, end: string): string => text.slice(0, text.length - end.length);
const lastWordOf = (text: string): string => /\S*\s*$/.exec(text)?.[0] ?? '';

/** Each edit, with the sequences that terminals send for its keys. */
const EDITS: readonly [keys: string[], edit: (before: string, after: string) => Line][] = [
  [
    ['\x1b[D', '\x1bOD'],
    (before, after) => [withoutEnd(before, lastOf(before)), lastOf(before) + after],
  ],
  [
    ['\x1b[C', '\x1bOC'],
    (before, after) => [before + firstOf(after), after.slice(firstOf(after).length)],
  ],
  [['\x1b[H', '\x1bOH', '\x01'], (before, after) => ['', before + after]],
  [['\x1b[F', '\x1bOF', '\x05'], (before, after) => [before + after, '']],
  [['\x7f', '\b'], (before, after) => [withoutEnd(before, lastOf(before)), after]],
  [['\x1b[3~'], (before, after) => [before, after.slice(firstOf(after).length)]],
  [['\x17'], (before, after) => [withoutEnd(before, lastWordOf(before)), after]],
  [['\x15'], (_, after) => ['', after]],
];

/** A pseudoterminal gets raw keystrokes, so it has to edit and echo the line itself. */
export class LineEditor {
  columns = 80;
  private prompt = '';
  private line: Line = ['', ''];

  constructor(private readonly write: (data: string) => void) {}

  static split(data: string): string[] {
    return data.match(KEYSTROKE) ?? [];
  }

  begin(prompt: string): void {
    this.prompt = prompt;
    this.line = ['', ''];
    this.write(prompt);
  }

  type(key: string): Keystroke {
    const [before, after] = this.line;
    const line = before + after;
    if (key === '\x03' || (key === '\x04' && !line)) return 'interrupt';
    if (/^[\r\n]/.test(key)) {
      if (after) this.redraw([line, '']);
      this.write('\r\n');
      return { line };
    }
    const [, edit] = EDITS.find(([keys]) => keys.includes(key)) ?? [];
    if (edit) this.redraw(edit(before, after));
    else if (line.length < LONGEST_LINE) this.insert(key === '\t' ? ' ' : key);
    return 'edit';
  }

  private insert(character: string): void {
    if (/[\p{Cc}\p{Bidi_Control}]/u.test(character)) return;
    const [before, after] = this.line;
    if (after) return this.redraw([before + character, after]);
    this.line = [before + character, after];
    this.write(character);
  }

  /** Draws the line afresh, since stepping back would go wrong on wide characters and wrapped lines. */
  private redraw(line: Line): void {
    const [before, after] = line;
    this.write(`\r${up(this.rowOfCursor(this.line))}${ESCAPE}[J${this.prompt}${before}${after}`);
    this.line = line;
    if (!after) return;
    const rowsBack = this.rowOfCursor([before + after, '']) - this.rowOfCursor(line);
    const column = cellsOf(this.prompt + before) % this.columns;
    this.write(`${up(rowsBack)}${ESCAPE}[${column + 1}G`);
  }

  /** At the end of a full row, the cursor stays on that row until more is written. */
  private rowOfCursor([before, after]: Line): number {
    return Math.floor((cellsOf(this.prompt + before) - (after ? 0 : 1)) / this.columns);
  }
}

function up(rows: number): string {
  return rows > 0 ? `${ESCAPE}[${rows}A` : '';
}

function cellsOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
  return graphemes(text).reduce((cells, each) => cells + (wide.test(each) ? 2 : 1), 0);
}
