import { wordsOf } from '../words';

/** Well below the length at which a C# compiler gives up. */
const LONGEST_IDENTIFIER = 80;

/** Numbers any name that is reserved or already taken: `run`, `run2`, `run3`. */
export function distinctNames(
  names: readonly string[],
  reserved: readonly string[] = [],
): string[] {
  const taken = new Set(reserved);
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumber.get(name) ?? 1;
    let distinct = name;
    while (taken.has(distinct)) distinct = `${name}${++number}`;
    lastNumber.set(name, number);
    taken.add(distinct);
    return distinct;
  });
}

/** An identifier in PascalCase, led by `noun` where the name is empty or begins with a digit. */
export function pascalCase(name: string, noun: string): string {
  const identifier = wordsOf(name).map(capitalise).join('').slice(0, LONGEST_IDENTIFIER);
  return /^\p{L}/u.test(identifier) ? identifier : noun + identifier;
}

export function camelCase(name: string, noun: string): string {
  return pascalCase(name, noun).replace(/^[A-Z]/, (letter) => letter.toLowerCase());
}

export function capitalise(word: string): string {
  return word.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}
