// Where a piece of code has its own name, and how to write another in the same manner.

import type { Span } from '../../Reading';
import { wordsOf } from '../../words';
import { capitalise } from '../names';
import type { Source } from './Source';

const KEYWORDS = new RegExp(
  `^(${`and as base bool break case catch char class const continue default delete do double else
  end enum event export false fixed float for from func function goto if import in int is let local
  lock long new nil None not null object or out pass raise repeat return self short signal static
  string super switch then this throw true True False try until var void while with yield`.replace(
    /\s+/g,
    '|',
  )})$`,
);
/** A last word that a new name takes over, as in `idleFrames`. */
const NOUN = /^(frames|rect(angle)?s?|quads?|sprites?|anim(ation)?|sources?|clips|regions?)$/;
const LAST_NAME = /("+|[\p{L}_$][\p{L}\d_$]*)(?:\[\w*\])*[\]\s]*$/du;
const NAME_FIELD =
  /(?<![\w/-])(?:name|id|key|label|filename|index|n)["']?\s*[:=>]\s*("(?:\\.|[^"\\])*"|'[^']*'|[^\s<,;)}][^<,;)}#\r\n]*(?<!\s))/dgi;

/** The variable, key or index that an item begins by setting. It ends before `value`. */
export function keyOf(source: Source, item: Span, value?: Span): Span | undefined {
  const code = source.code.slice(item.start, value?.start ?? item.end);
  const target = /^[^=:(){}\n]*(?=[=:])/.exec(code)?.[0];
  if (!target || source.is('xml', 'css', 'scene', 'table')) return undefined;
  // Of the keys of a YAML item, only one that leads straight to the value names it.
  if (target[0] === '-' && /\w/.test(code.slice(target.length))) return undefined;
  const hasType = /\w\S*\s+\S+\[/.test(target);
  // A variable in an index is no name.
  if (!hasType && /\[\s*[a-z][\w.]*\s*]\s*$/.test(target)) return undefined;
  const name = source.is('yaml')
    ? /([^\s-].*?)\s*$/d.exec(target)
    : ((hasType ? null : /(?:\[\s*|^)(\d+|\w+(?=\s*]))[\]\s]*$/d.exec(target)) ??
      LAST_NAME.exec(target));
  return name ? spanOf(name, item.start) : undefined;
}

/** The fields such as `name` and `id`, and a CSS rule's class. */
export function nameFieldsOf(source: Source, item: Span): Span[] {
  const text = source.textOf(item);
  if (source.is('css')) {
    const selector = /^[.#]([^{]*,[^{]*?)\s*\{/d.exec(text) ?? /[.#]([\w-]+)[^.#{]*\{/d.exec(text);
    return selector ? [spanOf(selector, item.start)] : [];
  }
  return [...text.matchAll(NAME_FIELD)]
    .filter((field) => source.is('xml', 'yaml') || /^(["']|\d+$)/.test(field[1]!))
    .map((field) => spanOf(field, item.start));
}

export function spanOf(match: RegExpMatchArray, offset: number): Span {
  const [start, end] = match.indices![1]!;
  return { start: offset + start, end: offset + end };
}

/** `name` as `sample` is written: in its quotes, or as an identifier of its style. */
export function nameLike(source: Source, sample: Span, name: string, suffix: string): string {
  const old = source.textOf(sample);
  const mark = /^["'`]/.exec(old)?.[0] ?? '';
  const isText = source.is('xml') && /^["']|^>/.test(mark || source.text[sample.start - 1]!);
  // Godot takes only letters, digits and `_` in an id. A table, `f"…"` and `@"…"` escape in other ways.
  const hasPrefix = /[\w@$]/.test(source.text[sample.start - 1] ?? '');
  if (!isText && (!mark || hasPrefix || source.is('scene', 'table'))) {
    const word = identifierLike(source, old.replace(/["']/g, ''), name, suffix);
    return mark + word + mark;
  }
  const joint = /[-_ ]/.exec(old)?.[0] ?? '_';
  return quoteIn(source, suffix ? `${name} ${suffix}`.replaceAll(' ', joint) : name, mark);
}

/** `text` has no control characters. */
export function quoteIn(source: Source, text: string, mark: string): string {
  let escaped = text.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`);
  if (mark === '`') escaped = escaped.replaceAll('$', '\\$');
  if (source.is('script')) escaped = escaped.replace(/<(?=[/!])/g, '\\u003c');
  if (source.is('yaml') && mark === "'") escaped = text.replaceAll(mark, "''");
  if (source.is('xml')) escaped = text.replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
  return mark + escaped + mark;
}

export function identifierLike(source: Source, sample: string, name: string, suffix = ''): string {
  const [, prefix, old] = /^(m?_+|)(.*)/s.exec(sample) as unknown as [string, string, string];
  // Lua takes no other letters.
  const words = wordsOf(source.is('lua') ? name.replace(/[^ -~]/g, '') : name);
  const [noun = '', ...others] = wordsOf(old).reverse();
  if (!/^\p{L}/u.test(words[0] ?? '')) words.unshift('animation');
  if (others.length > 0 && NOUN.test(noun) && words.at(-1) !== noun) words.push(noun);
  const hasCapitals = /[A-Z]/.test(old);
  const isUpper = hasCapitals && !/[a-z]/.test(old);
  const likesCamel = hasCapitals || source.is('csharp', 'java', 'script');
  const joint = source.is('css') ? '-' : isUpper || /_\D/.test(old) || !likesCamel ? '_' : '';
  const spell = (): string => {
    const joined = words.map((word, at) => (at && !joint ? capitalise(word) : word)).join(joint);
    return isUpper ? joined.toUpperCase() : /^[A-Z]/.test(old) ? capitalise(joined) : joined;
  };
  if (!suffix && KEYWORDS.test(spell())) words.push('frames');
  const word = spell();
  return prefix + word + (suffix && (joint || (/\d$/.test(word) ? '_' : '')) + suffix);
}
