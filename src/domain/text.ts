/** "1 move", "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Users' text as one short line, free of what could steer a terminal or reorder its neighbours. */
export function plainLine(text: string, longest: number): string {
  const cleaned = text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
  // The first cut also bounds a single letter that carries thousands of accents.
  const kept = graphemes(cleaned.slice(0, longest * 12).replace(/\p{Cs}$/u, ''));
  const line = kept.slice(0, longest).join('');
  return line === cleaned ? line : `${kept.slice(0, longest - 1).join('')}…`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "run" if it is free, else "run 2", "run 3" and so on. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

export function capitalised<Word extends string>(word: Word): Capitalize<Word> {
  return (word.charAt(0).toUpperCase() + word.slice(1)) as Capitalize<Word>;
}
