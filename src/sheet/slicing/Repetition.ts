import { wordsOf, type Pixels } from '../pixels';
import { distance, isInk } from './colour';
import { samplePlaces } from './sampling';
import { spread } from './statistics';

const MOST_PLACES = 1500;
const FEWEST_PAIRS = 50;
/** Colours this far apart are simply different, as ink and no ink are. */
const UNLIKE = 64;

/** How the colours repeat along one axis. Frames that fill their cells show no other sign. */
export class Repetition {
  private constructor(
    private readonly words: Int32Array,
    private readonly places: readonly number[],
    /** From one pixel to the next along the axis, and how many pixels the axis has. */
    private readonly step: number,
    private readonly length: number,
  ) {}

  static of(pixels: Pixels): [across: Repetition, down: Repetition] {
    const words = wordsOf(pixels);
    const inked = samplePlaces(pixels).filter((place) => isInk(words[place]!));
    const places = spread(inked, MOST_PLACES);
    return [
      new Repetition(words, places, 1, pixels.width),
      new Repetition(words, places, pixels.width, pixels.height),
    ];
  }

  /** Whether the picture matches itself far better `pitch` further on than a little off that. */
  repeatsAt(pitch: number): boolean {
    const aside = Math.max(2, Math.round(pitch / 5));
    const least = (this.mismatch(pitch) + 0.03) / 0.7;
    return least < 1 && [-aside, aside].every((off) => this.mismatch(pitch + off) > least);
  }

  /** From 0 to 1; NaN, which fails every comparison, where there is too little to go by. */
  private mismatch(shift: number): number {
    const { words, step, length } = this;
    let [total, pairs] = [0, 0];
    for (const place of this.places) {
      if ((Math.floor(place / step) % length) + shift >= length) continue;
      const other = words[place + shift * step]!;
      total += isInk(other) ? Math.min(distance(words[place]!, other) / UNLIKE, 1) : 1;
      pairs++;
    }
    return pairs < FEWEST_PAIRS ? NaN : total / pairs;
  }
}
