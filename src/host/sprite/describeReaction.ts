import type { Assigned } from '../../domain/companion/matchAnimations';
import type { Pose } from '../../domain/companion/mood';
import { LARGE_PANDA } from '../../domain/companion/pandaPoses';
import { poseSteps, stillOf } from '../../domain/companion/poseSteps';
import { MASCOT } from '../../domain/sprite/mascot';
import type { SpriteView } from '../../protocol/sprite';
import type { Playback } from './Playback';
import type { PlayingSheet } from './PlayingSheet';

export interface Reaction {
  readonly pose: Pose;
  readonly assigned: Assigned;
}

/** What the stage plays in place of its mode, if anything. A sprite that the user paused stays put. */
export function reactionViewOf(
  { pose, assigned }: Reaction,
  playing: PlayingSheet,
  playback: Playback,
): SpriteView['reaction'] {
  const isRunningAlready = pose === 'typing' && playback.getMode() === 'running';
  if (pose === 'idle' || isRunningAlready || playback.isPausedByUser) return undefined;
  const sheet = playing.document?.sheet ?? (pose === 'typing' ? MASCOT : LARGE_PANDA);
  const steps = poseSteps(sheet, assigned)(pose);
  return { pose, frames: playback.isPaused() ? [stillOf(pose, steps)] : steps };
}
