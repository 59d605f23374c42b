import { graphemes } from '../../domain/text';

const LONGEST_LINE = 200;
const ESCAPE = '\x1b';

/** An escape sequence, a line ending, or one character. */
// eslint-disable-next-line no-control-regex -- a terminal speaks in control codes
const KEYSTROKE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n?|[^]/gu;

type Keystroke = { line: string } | 'interrupt' | 'edit';

/** A pseudoterminal gets raw keystrokes, so it has to edit and echo the line itself. */
export class LineEditor {
  columns = 80;
  private prompt = '';
  private line = '';

  constructor(private readonly write: (data: string) => void) {}

  static split(data: string): string[] {
    return data.match(KEYSTROKE) ?? [];
  }

  begin(prompt: string): void {
    this.prompt = prompt;
    this.line = '';
    this.write(prompt);
  }

  type(key: string): Keystroke {
    if (key === '\x03' || (key === '\x04' && !this.line)) return 'interrupt';
    if (/^[\r\n]/.test(key)) {
      this.write('\r\n');
      return { line: this.line };
    }
    if (key === '\x7f' || key === '\b') this.replace(graphemes(this.line).slice(0, -1).join(''));
    else if (key === '\x17') this.replace(this.line.replace(/\S*\s*$/, ''));
    else if (key === '\x15') this.replace('');
    else this.append(key === '\t' ? ' ' : key);
    return 'edit';
  }

  private append(character: string): void {
    if (/[\p{Cc}\p{Bidi_Control}]/u.test(character) || this.line.length >= LONGEST_LINE) return;
    this.line += character;
    this.write(character);
  }

  /** Draws the line afresh, since stepping back would go wrong on wide characters and wrapped lines. */
  private replace(line: string): void {
    const rowsUp = Math.floor((cellsOf(this.prompt + this.line) - 1) / this.columns);
    this.line = line;
    this.write(`\r${rowsUp > 0 ? `${ESCAPE}[${rowsUp}A` : ''}${ESCAPE}[J${this.prompt}${line}`);
  }
}

function cellsOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
  return graphemes(text).reduce((cells, each) => cells + (wide.test(each) ? 2 : 1), 0);
}
