import { groupBy } from '../../slicing/statistics';

/** How Adobe Animate, once called Flash, signs what it exports. */
export const ADOBE = /Adobe (Animate|Flash)/;

const SOURCE_EXTENSION = /\.(png|jpe?g|gif|webp|bmp|tga|tiff?|psd|svg|ase|aseprite)$/i;
const LAST_NUMBER = /(?<!\d)(\d+)\)?(@\dx)?$/;
const SEPARATORS = ' _-./\\(#:';

export interface SplitName {
  readonly stem: string;
  readonly number: number;
}

/** `walk_02.png` is number 2 of `walk`. A name without a number comes before number 0. */
export function splitName(name: string): SplitName {
  const bare = bareName(name);
  const match = LAST_NUMBER.exec(bare);
  if (!match) return { stem: bare, number: -1 };
  let end = match.index;
  while (end > 0 && SEPARATORS.includes(bare.charAt(end - 1))) end--;
  return { stem: bare.slice(0, end), number: Number(match[1]) };
}

export function bareName(name: string): string {
  return name.trim().replace(SOURCE_EXTENSION, '');
}

/**
 * Splits all the names of an atlas. Adobe Animate appends four digits to a symbol's name, which can
 * itself end in a digit. Only the other names tell whether `attack10000` begins `attack1`.
 */
export function splitNames(names: readonly string[], isByAdobe = false): SplitName[] {
  const result = names.map(splitName);
  const appended = names.flatMap((name, index) =>
    /\d{4}$/.test(name) ? { index, stem: name.slice(0, -4), number: Number(name.slice(-4)) } : [],
  );
  const looksLikeAdobe =
    isByAdobe || (appended.length === names.length && names.some((name) => /\D0000$/.test(name)));

  for (const sameStem of groupBy(appended, ({ index }) => result[index]!.stem)) {
    const firstNumbers = groupBy(sameStem, ({ stem }) => stem).map((symbol) =>
      Math.min(...symbol.map(({ number }) => number)),
    );
    // Each symbol's count begins anew, whereas one long run passes from 09999 to 10000.
    const areSymbols =
      firstNumbers.length > 1
        ? firstNumbers.every((number) => number <= 1) || isByAdobe
        : firstNumbers[0] === 0 && looksLikeAdobe;
    if (!areSymbols) continue;
    for (const { index, stem, number } of sameStem) {
      if (/\d$/.test(stem)) result[index] = { stem, number };
    }
  }
  return result;
}
