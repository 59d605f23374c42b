import type { Span } from '../../Reading';
import { keyOf, nameFieldsOf, nameLike } from './naming';
import type { Item } from './outline';
import type { Source } from './Source';

const WORD = /"[^"]*"|'[^']*'|[\p{L}\d_-]+/gu;

/** So many names in the manner of `sample` that no sibling has. A number goes on from the highest. */
export function freshNames(
  source: Source,
  sample: Span,
  name: string,
  length: number,
  siblings: readonly Item[],
): string[] {
  const each = (make: (at: number) => string): string[] =>
    Array.from({ length }, (_, at) => make(at));
  const wordsIn = (item: Span): string[] => source.textOf(item).match(WORD) ?? [];
  const namesIn = (item: Item): string[] =>
    [keyOf(source, item) ?? [], nameFieldsOf(source, item)]
      .flat()
      .map((span) => source.textOf(span));
  const areStatements = siblings[0]?.block.kind === 'statements';
  const old = source.textOf(sample);

  if (/^["']?\d+["']?$/.test(old)) {
    // `a[0] = …` is not counted on from `b[9] = …`.
    const lead = source.text.slice(source.lineAt(sample.start).start, sample.start).trim();
    const highest = siblings
      .filter((item) => !areStatements || source.textOf(item).startsWith(lead))
      .flatMap((item) => (source.is('table') ? wordsIn(item).slice(0, 1) : namesIn(item)))
      .reduce((most, text) => Math.max(most, parseInt(text.replace(/^["']/, '')) || 0), -1);
    return each((at) => old.replace(/\d+/, String(highest + 1 + at)));
  }
  const taken = new Set(
    siblings.flatMap((item) => (namesIn(item).length > 0 ? namesIn(item) : wordsIn(item))),
  );
  if (areStatements) for (const [word] of source.code.matchAll(/[\p{L}\d_]+/gu)) taken.add(word);
  const bare = new Set([...taken].map(unquoted));
  for (let copy = 1; ; copy++) {
    const wanted = copy > 1 ? `${name} ${copy}` : name;
    const names = each((at) => nameLike(source, sample, wanted, length > 1 ? String(at) : ''));
    if (!names.some((made) => bare.has(unquoted(made)))) return names;
  }
}

function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2');
}
