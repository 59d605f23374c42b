import { wordsOf } from '../words';

/** Words that any image might be called. */
const COMMON =
  /^(sprite|sheet|spritesheet|texture|tex|image|img|atlas|bitmap|bmp|surface|surf|picture|pic|png|source|src|asset|content|graphic|gfx|frame|region|this|self|my|the|[a-z])$/;

/** The words that tell one image from another, in the singular: `enemy` for `enemiesTexture`. */
export function distinctiveWords(name: string): string[] {
  return wordsOf(name.replace(/\D(?=\d)|[A-Z](?=[A-Z][a-z]{2})/g, '$& '))
    .map((word) => word.replace(/ies$/, 'y').replace(/(?<=..[^s])s$/, ''))
    .filter((word) => !COMMON.test(word));
}

/** From 0 to 1: 1 for the same words, a half if the name has all of the image's words and more. */
export function likeness(name: readonly string[], image: readonly string[]): number {
  if (image.length === 0 || name.length === 0) return 0;
  // `help` is as much like help2.png as like help.png.
  const [own, other] = [name.join(''), image.join('').replace(/image$/, '')];
  if (own === other || own === other.replace(/\d+$/, '')) return 1;
  const shared = image.filter((word) => name.includes(word)).length;
  return (shared / image.length) ** 2 / 2;
}

/** `items` for `Assets.items`, `Assets::Items` and `this._items`. */
export function lastName(name: string): string {
  return name
    .replace(/^.*(\.|::|->)/, '')
    .replace(/^(m_|_+)/, '')
    .toLowerCase();
}
