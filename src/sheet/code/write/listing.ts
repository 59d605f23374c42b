import type { Size } from '../../../domain/geometry';
import { durationsOf, type Frame, type Sheet } from '../../../domain/sprite/Sheet';
import type { Grid } from '../../pixels';
import { roundOff } from '../read/values/arithmetic';
import { distinctNames } from './names';

/** Over all animations: about 10 MB of code. */
const MOST_STEPS = 100_000;

export interface CodeSource {
  /** The sheet's file name without its extension. */
  readonly name: string;
  readonly images: readonly NamedImage[];
  /** All frames, but only the animations to export. */
  readonly sheet: Sheet;
  readonly grid?: Grid;
}

interface NamedImage extends Size {
  readonly name: string;
}

export interface TimedFrame extends Frame {
  readonly duration: number;
}

interface ListedAnimation {
  readonly name: string;
  readonly frames: readonly TimedFrame[];
}

/** What every writer starts from: at least one animation, each with frames and a name of its own. */
export interface Listing {
  readonly name: string;
  /** Up to the last page in use. */
  readonly images: readonly NamedImage[];
  readonly animations: readonly ListedAnimation[];
  readonly grid: Grid | undefined;
  readonly hasPages: boolean;
  readonly hasRotation: boolean;
  readonly hasBlanks: boolean;
}

export function toListing({ name, images, sheet, grid }: CodeSource): Listing {
  const played = sheet.animations.filter(({ frames }) => frames.length > 0);
  if (played.length === 0) throw new Error('There is no animation with frames to copy.');
  const steps = played.reduce((sum, { frames }) => sum + frames.length, 0);
  if (steps > MOST_STEPS) {
    throw new Error(`The animations have ${steps} steps, more than the limit of ${MOST_STEPS}.`);
  }

  const names = distinctNames(played.map((animation) => storable(animation.name) || 'animation'));
  const animations = played.map((animation, position) => {
    const frames = animation.frames.map((index) => {
      const frame = sheet.frames[index];
      if (!frame || !images[frame.page]) {
        throw new Error(`Frame ${index} of “${animation.name}” is not on the sheet.`);
      }
      return isBlank(frame) ? { ...frame, rotation: undefined } : frame;
    });
    const durations = durationsOf(sheet, animation);
    return {
      name: names[position]!,
      frames: frames.map((frame, step) => ({ ...frame, duration: roundOff(durations[step]!) })),
    };
  });
  const frames = animations.flatMap((animation) => animation.frames);
  const lastPage = frames.reduce((last, { page }) => Math.max(last, page), 0);
  return {
    name,
    images: images
      .slice(0, lastPage + 1)
      .map((image) => ({ ...image, name: storable(image.name) })),
    animations,
    grid,
    hasPages: lastPage > 0,
    hasRotation: frames.some(({ rotation }) => rotation),
    hasBlanks: frames.some(isBlank),
  };
}

/** No source file can hold half a surrogate pair, and no Godot string a NUL. */
function storable(name: string): string {
  return name.replace(/[\p{Cs}\0]/gu, '\ufffd');
}

/** A frame's rotation and page, each written only if it is not 0. */
export function optionalFields(
  { rotation, page }: Frame,
  format: (key: string, value: number) => string,
): string {
  return Object.entries({ rotation, page })
    .map(([key, value]) => (value ? `, ${format(key, value)}` : ''))
    .join('');
}

/** The rotation and page, if any frame has them. In TypeScript, all rows then have one type. */
export function everyField({ rotation, page }: Frame, listing: Listing): string {
  return (
    when(listing.hasRotation, `, rotation: ${rotation ?? 0}`) +
    when(listing.hasPages, `, page: ${page}`)
  );
}

/** Annotations would not be JavaScript, and TypeScript ignores types in comments. */
export const TYPED_BY_DEFAULTS =
  '// The default values give the parameters their types, in JavaScript and TypeScript alike.';

/** An atlas may give an empty frame no size, which several engines take for the whole image. */
export function isBlank({ width, height }: Size): boolean {
  return width === 0 || height === 0;
}

export function fourNumbers({ x, y, width, height }: Frame): string {
  return `${x}, ${y}, ${width}, ${height}`;
}

export function lines<T>(
  items: readonly T[],
  write: (item: T, index: number) => string,
  between = '\n',
): string {
  return items.map(write).join(between);
}

/** The text, if the sheet needs it. */
export function when(needed: boolean, text: string): string {
  return needed ? text : '';
}
