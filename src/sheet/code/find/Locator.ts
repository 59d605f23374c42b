import type { Rectangle } from '../../../domain/geometry';
import { framesOn } from '../framesOn';
import type { CodePlace, Reading } from '../Reading';
import { keyOf } from './FileCache';
import { findImages, type Match } from './findImages';
import { cluesOf } from './leads';
import type { Project } from './Project';

export interface Located extends CodePlace {
  readonly image?: string;
  readonly foundBy?: Match['foundBy'];
}

interface Earlier {
  readonly clues: string;
  readonly numbers: string;
  readonly match: Match | undefined;
  /** Its rectangles, if they have changed since the pixels chose its image. */
  readonly untried?: readonly Rectangle[];
}

/** A change of more characters than this is not typing, and may have replaced a place. */
const LONGEST_TYPING = 40;
const GOOD_FIT = 3;

/** Finds the images of one source file again and again, and keeps them while it is being edited. */
export class Locator {
  private text = '';
  private loads = '';
  /** By where each place starts. One that has gone stays, since it may only be half typed. */
  private earlier = new Map<number, Earlier>();

  /** `hasProjectChanged`: something other than the text has changed. An empty `chosen` means no sprites. */
  async locate(
    project: Project,
    text: string,
    reading: Reading,
    chosen: readonly string[] | undefined,
    hasProjectChanged = true,
  ): Promise<Located[]> {
    if (chosen?.length === 0) return [];
    const loads = JSON.stringify([reading.loads, chosen]);
    const earlier = loads === this.loads ? this.movedTo(text) : new Map<number, Earlier>();
    const before = (place: CodePlace): Earlier | undefined => {
      const known = earlier.get(place.start);
      const holds = known?.clues === cluesOf(place);
      return holds && (known.match ?? known.numbers === numbersOf(place)) ? known : undefined;
    };
    const { places } = reading;
    const isNeeded = places.length > 0 && (hasProjectChanged || !places.every(before));
    const found = isNeeded ? await findImages(project, reading, chosen) : undefined;

    // An image that the pixels chose stays through a wrong number, but not once it has gone.
    const kept = new Set([...earlier.values()].flatMap(({ match }) => match?.image.path ?? []));
    const images = new Map((await project.cache.measure([...kept])).map((it) => [it.path, it]));
    const located = places.flatMap((place): Located[] => {
      const known = before(place);
      const last = known?.match;
      const image = last && images.get(last.image.path);
      const match = found?.get(place) ?? (image && { ...last, image });
      const numbers = numbersOf(place);
      const isUntried =
        !found && last?.foundBy !== 'code' && (known?.untried ?? known?.numbers !== numbers);
      const untried = isUntried ? place.frames : undefined;
      earlier.set(place.start, { clues: cluesOf(place), numbers, match, untried });
      if (!match && place.certainty === 'possible') return [];
      const frames = framesOn(place, match?.image);
      return [
        { ...place, frames, ...(match && { image: match.image.path, foundBy: match.foundBy }) },
      ];
    });
    [this.text, this.loads, this.earlier] = [text, loads, earlier];
    return located;
  }

  /** Whether an edited rectangle has kept an image that it does not fit, and may lie on another. */
  async isInDoubt({ cache }: Project): Promise<boolean> {
    for (const { match, untried } of this.earlier.values()) {
      if (!match || !untried) continue;
      const [image] = await cache.measure([match.image.path], untried);
      if (untried.some((box) => (image?.scores.get(keyOf(box)) ?? 0) < GOOD_FIT)) return true;
    }
    return false;
  }

  private movedTo(text: string): Map<number, Earlier> {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old.charCodeAt(head) === text.charCodeAt(head)) head++;
    while (
      tail < shorter - head &&
      old.charCodeAt(old.length - 1 - tail) === text.charCodeAt(text.length - 1 - tail)
    ) {
      tail++;
    }
    const isTyping = old.length - head - tail <= LONGEST_TYPING;
    const moved = new Map<number, Earlier>();
    for (const [start, known] of isTyping ? this.earlier : []) {
      if (start >= old.length - tail) moved.set(start + text.length - old.length, known);
      else if (start <= head) moved.set(start, known);
    }
    return moved;
  }
}

function numbersOf({ frames, certainty }: CodePlace): string {
  return certainty + frames.map(keyOf).join(' ');
}
