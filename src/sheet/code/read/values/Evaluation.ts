import { isSelf, nameOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { calculate, functionNamed } from './arithmetic';
import { Resolution, type Choices } from './Resolution';

/**
 * Stands for an image's width or height, which the text does not give. It divides evenly, so that
 * `width / 4` can still be told from a number of pixels.
 */
export const IMAGE_SIDE = 2 ** 6 * 3 ** 3 * 5 ** 2 * 7 * 11 * 13;

export function isShareOfImage(number: number): boolean {
  return Math.abs(number) > IMAGE_SIDE / 2048;
}

const SIDE = /^(?:get_?)?(?:size|dimensions|w|h|width|height)$/i;
const IMAGE = /tex|sheet|image|img|atlas|bitmap|surface/i;

/** Works out the numbers that expressions come to. */
export class Evaluation extends Resolution {
  /** The first name with no known value. */
  unknown: string | undefined;

  /** A `guess` stands in for whatever is not known. */
  constructor(
    text: Text,
    choices: Choices = new Map(),
    private readonly guess?: number,
  ) {
    super(text, choices, guess !== undefined);
  }

  number(node: Node): number {
    if (node.kind === 'number') return node.value;
    const value = this.resolve(node);
    return this.workOn(value, () => this.calculate(value)) ?? NaN;
  }

  private calculate(node: Node): number {
    const { kind, text, items } = node;
    if (kind === 'number') return node.value;
    if (kind === 'string' && /^-?\d+(?:\.\d+)?(?:px)?$/.test(text)) return parseFloat(text);
    if (kind === 'operation' && text !== '?') {
      const [a = NaN, b] = items.map((item) => this.number(item));
      if (b === undefined) return text === '-' ? 0 - a : NaN;
      const dividesWhole =
        text === '/' && /^(?:c|gdscript)$/.test(this.text.language) && !this.isFloat(node);
      return dividesWhole ? Math.trunc(a / b) : calculate(text, a, b);
    }
    const convert = kind === 'call' && items.length === 1 && functionNamed(nameOf(node));
    if (convert) return convert(this.number(items[0]!));
    if (kind === 'list' || kind === 'function' || kind === 'class') return NaN;
    if (isImageSide(node)) return IMAGE_SIDE;
    this.unknown ??= this.text.quote(node);
    return this.isGuessing && kind !== 'string' ? this.guess! : NaN;
  }

  private isFloat(given: Node, depth = 0): boolean {
    const node = this.resolve(given);
    if (node.kind === 'operation')
      return depth < 4 && node.items.some((item) => this.isFloat(item, depth + 1));
    return /float|double/.test(`${node.type} ${nameOf(node)} ${node.parent?.head?.type ?? ''}`);
  }
}

/** `sheet.Width`, `image.getHeight()`, `texture.getSize().x` */
function isImageSide(node: Node): boolean {
  const names: string[] = [];
  for (let at: Node | undefined = node; at && names.length < 3; at = at.head) {
    if (at.kind === 'name' && !isSelf(at)) names.push(at.text);
  }
  const side = names.findIndex((name) => SIDE.test(name));
  return side >= 0 && IMAGE.test(names[side + 1] ?? '');
}
