import type { Size } from '../geometry';
import type { Button } from '../input/buttons';
import { AnimatedSprite } from './AnimatedSprite';
import type { Clip } from './Clip';
import { FloatingSprite } from './FloatingSprite';
import type { ISprite } from './ISprite';
import { RunningSprite } from './RunningSprite';
import { StillSprite } from './StillSprite';

interface ModeFacts {
  /** `stage` is in the art's pixels, and is read anew each time, so it may change. */
  readonly Sprite: new (clip: Clip, stage: Size) => ISprite;
  /** What chooses the mode, unless the user has set other controls. */
  readonly key: string;
  readonly button?: Button;
  /** Whether it shows one frame, or plays an animation. */
  readonly showsOnePose: boolean;
  /** The names of the animations that suit it, until the user chooses one. */
  readonly suits: RegExp;
}

// prettier-ignore
const TABLE = {
  still:    { Sprite: StillSprite,    key: 'w', button: 'A', showsOnePose: true,  suits: /stand|idle/i },
  animated: { Sprite: AnimatedSprite, key: 'e', button: 'B', showsOnePose: false, suits: /run|walk/i },
  floating: { Sprite: FloatingSprite, key: 'r', button: 'X', showsOnePose: true,  suits: /float|fly|jump|fall/i },
  running:  { Sprite: RunningSprite,  key: 't', button: 'Y', showsOnePose: false, suits: /run|walk/i },
} satisfies Record<string, ModeFacts>;

export type Mode = keyof typeof TABLE;

/** The one list of modes. Their buttons, keys and palette entries all come from it. */
export const MODE_FACTS: Readonly<Record<Mode, ModeFacts>> = TABLE;
export const MODES = Object.keys(TABLE) as readonly Mode[];

export function createSprite(mode: Mode, clip: Clip, stage: Size): ISprite {
  return new MODE_FACTS[mode].Sprite(clip, stage);
}

export function forEachMode<T>(make: (mode: Mode) => T): Record<Mode, T> {
  return Object.fromEntries(MODES.map((mode) => [mode, make(mode)])) as Record<Mode, T>;
}
