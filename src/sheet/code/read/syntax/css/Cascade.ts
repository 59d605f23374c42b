import { addTo, countBefore } from '../Node';
import { namesIn, pathIn, type Declaration, type Rule } from './rules';

/** How many rules of one name, and how many images, are weighed. */
const MOST = 12;

/** Which rules are likely to apply together. Only the HTML could say for sure. */
export class Cascade {
  /** Each selector without a pseudo-class, by its last name. */
  private readonly byName = new Map<string, { rule: Rule; names: string[] }[]>();
  private readonly byAnimation = new Map<string, Rule>();
  private readonly variables = new Map<string, string>();
  private readonly sized: Rule[];
  /** The rule with the one image that could be a sheet. */
  readonly onlySheet: Rule | undefined;

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const selector of rule.selector.split(',')) {
        const names = selector.includes(':') ? [] : namesIn(selector);
        if (names.length > 0) addTo(this.byName, names.at(-1)!, { rule, names });
      }
      for (const [property, { value }] of rule.declarations) {
        if (/^(?:--|[$@])/.test(property)) this.variables.set(property, value);
        if (!/^animation(?:-name)?$/.test(property)) continue;
        for (const word of value.split(/[\s,]+/)) this.byAnimation.set(word, rule);
      }
    }
    const placed = rules.filter(
      (rule) =>
        pathIn(rule) &&
        !rule.declarations.has('background-size') &&
        !/(?<!no-)repeat|cover|center/.test(rule.declarations.get('background')?.value ?? ''),
    );
    const named = placed.filter((rule) => /sprite|sheet/i.test(pathIn(rule)!));
    this.sized = placed.filter(({ declarations }) =>
      declarations.get('width')?.value.endsWith('px'),
    );
    this.onlySheet = [placed, named].find((some) => new Set(some.map(pathIn)).size === 1)?.[0];
  }

  /** With each variable replaced by its value. */
  withValues(written: string): string {
    return written.replace(
      /var\((--[\w-]+)\)|[$@][\w-]+/g,
      (whole, name?: string) => `(${this.variables.get(name ?? whole) ?? ''})`,
    );
  }

  ruleThatPlays(animation: string): Rule | undefined {
    return this.byAnimation.get(animation);
  }

  /** Poses tend to follow the rule that gives their element its image and size. */
  sizedBefore({ start }: Declaration): Rule | undefined {
    return this.sized[countBefore(this.sized, start) - 1];
  }

  /** Itself, the rule that it is nested in, and `.icon` for `.icon.home` and `.icon-home`. */
  relativesOf(rule: Rule): Rule[] {
    const own = namesIn(rule.selector.slice(0, 200)).reverse();
    const stems = own.flatMap((name) =>
      [...name.matchAll(/[-_]+|\d+$/g)].map(({ index }) => name.slice(0, index)).reverse(),
    );
    const names = [...own, ...stems].slice(0, MOST);
    const general = names
      .flatMap((name) => this.byName.get(name)?.slice(0, MOST) ?? [])
      .filter((selector) => selector.names.every((each) => names.includes(each)))
      .map((selector) => selector.rule);
    return [rule, ...(rule.parent ? [rule.parent] : []), ...general];
  }
}
