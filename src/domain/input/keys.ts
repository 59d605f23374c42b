const SYNONYMS = new Map([
  [' ', 'space'],
  ['up', 'arrowup'],
  ['down', 'arrowdown'],
  ['left', 'arrowleft'],
  ['right', 'arrowright'],
  ['esc', 'escape'],
]);

const NAMED_KEY =
  /^(arrow(up|down|left|right)|space|enter|escape|backspace|delete|insert|home|end|page(up|down)|f\d\d?)$/;

/** An input method that is composing calls every key "Process". */
const NON_LATIN_LETTER = /^Process$|[^\p{Script=Latin}\p{Script=Common}]/u;
/** Greek and Hebrew have punctuation on Q and W. So has Dvorak, but other marks. */
const NON_LATIN_PUNCTUATION = ['KeyQ ;', 'KeyQ /', "KeyW '"];

/** The one spelling of a key, from an event's `key` or from a setting. */
export function keyName(key: string): string {
  const lowerCase = key.toLowerCase();
  return SYNONYMS.get(lowerCase) ?? lowerCase;
}

/** Tab is left out on purpose: it must always lead on to the next control. */
export function isBindableKey(key: string): boolean {
  return /^.$/u.test(key) || NAMED_KEY.test(keyName(key));
}

/** Names the keys of a keyboard whose layout is unknown, and may change at any time. */
export class KeyNamer {
  private isLatinLayout = true;

  /** The names a key event may be bound under, best first. */
  namesOf({ key, code }: { key: string; code: string }): string[] {
    const letter = /^Key([A-Z])$/.exec(code)?.[1];
    if (!letter) return [keyName(key)];
    if (/^\p{Script=Latin}$/u.test(key)) this.isLatinLayout = true;
    else if (NON_LATIN_LETTER.test(key) || NON_LATIN_PUNCTUATION.includes(`${code} ${key}`)) {
      this.isLatinLayout = false;
    }
    return this.isLatinLayout ? [keyName(key)] : [keyName(key), keyName(letter)];
  }
}
