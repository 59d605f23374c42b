import type { Rectangle, Size } from '../../../domain/geometry';
import type { Fault } from './Judge';

interface NamedImage extends Size {
  readonly name: string;
}

export function numbersOf({ x, y, width, height }: Rectangle): string {
  return `(${[x, y, width, height].map((value) => +value.toFixed(2)).join(', ')})`;
}

/** What follows the rectangle in a sentence. `box` is the rectangle without any mirroring. */
export function describeFault(fault: Fault, box: Rectangle, image: NamedImage): string {
  const { name, width, height } = image;
  if (fault === 'noSize') return `has no size, so it shows nothing of ${name}`;
  if (fault === 'cuts') return `cuts through a sprite of ${name}`;
  if (fault === 'empty') return `holds no sprite, only the background of ${name}`;
  if (fault === 'two') return `holds two sprites of ${name}`;
  if (fault === 'several') {
    return `holds several sprites of ${name}: its size looks like a far corner`;
  }
  const overhangs = [
    [-box.x, box.width, 'left'],
    [-box.y, box.height, 'top'],
    [box.x + box.width - width, box.width, 'right'],
    [box.y + box.height - height, box.height, 'bottom'],
  ] as const;
  const whole = `${name}, which is ${width} × ${height}`;
  if (overhangs.some(([past, length]) => past >= length)) return `lies outside ${whole}`;
  const sides = overhangs
    .filter(([past]) => past > 0)
    .map(([past, , side]) => `${past} px at the ${side}`);
  return `leaves ${whole}, by ${sides.join(' and ')}`;
}
