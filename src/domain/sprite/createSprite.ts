import type { Size } from '../geometry';
import { AnimatedSprite } from './AnimatedSprite';
import type { Clip } from './Clip';
import { FloatingSprite } from './FloatingSprite';
import type { ISprite } from './ISprite';
import type { Mode } from './mode';
import { RunningSprite } from './RunningSprite';
import { StillSprite } from './StillSprite';

const SPRITES = {
  still: StillSprite,
  animated: AnimatedSprite,
  floating: FloatingSprite,
  running: RunningSprite,
} satisfies Record<Mode, new (clip: Clip, stage: Size) => ISprite>;

/** `stage` is in the art's pixels, and is read anew each time, so it may change. */
export function createSprite(mode: Mode, clip: Clip, stage: Size): ISprite {
  return new SPRITES[mode](clip, stage);
}

export function modeOf(sprite: ISprite): Mode {
  return (Object.keys(SPRITES) as Mode[]).find((mode) => sprite instanceof SPRITES[mode])!;
}
