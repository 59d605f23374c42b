import { Clip } from '../sprite/Clip';
import { durationsOf, type Animation, type Frame, type Sheet } from '../sprite/Sheet';
import { LASTS } from './Moods';
import { matchAnimations, type Assigned } from './matchAnimations';
import type { Pose } from './mood';

export type Step = Frame & { readonly duration: number };

/** Right and up, in sixteenths of the body's height, and for how many milliseconds. */
type Gesture = readonly (readonly [right: number, up: number, duration: number])[];

// prettier-ignore
const NOD: Gesture = [[0, 0, 150], [1, -1, 150]];
// prettier-ignore
const HOP: Gesture = [[0, 2, 140], [0, 1, 60], [0, 0, 140], [0, 1, 60]];

/** How art that has no animation for a pose acts it out with one frame. */
// prettier-ignore
const GESTURES: Readonly<Record<Exclude<Pose, 'idle' | 'fallen'>, Gesture>> = {
  typing: [[0, 0, 90], [0, 1, 90]],
  saved: NOD,
  relieved: NOD,
  worried: [[0, 0, 900], [-1, 0, 70], [1, 0, 70], [-1, 0, 70], [1, 0, 70]],
  waiting: [[0, 0, 500], [1, 0, 200], [2, 0, 500], [1, 0, 200]],
  cheering: HOP,
  petted: HOP,
  asleep: [[0, 0, 1000]],
};

/** The frames with which any sheet shows each pose, in playing order and with their durations. */
export function poseSteps(sheet: Sheet, assigned: Assigned = {}): (pose: Pose) => Step[] {
  const matches = matchAnimations(sheet.animations, assigned);
  const play = (animation: Animation): Step[] =>
    durationsOf(sheet, animation).map((duration, step) => ({
      ...sheet.frames[animation.frames[step]!]!,
      duration,
    }));
  const isNameless = Object.keys(matchAnimations(sheet.animations, {})).length === 0;
  const calm = matches.idle ?? (isNameless ? sheet.animations[0] : undefined);
  // Art that only runs or fights stands in its first frame.
  const idle = calm ? play(calm) : play(matches.typing ?? sheet.animations[0]!).slice(0, 1);
  const body = idle.find(({ ink }) => ink) ?? idle[0]!;

  const standIn = (pose: Pose): Step[] => {
    if (pose === 'idle') return idle;
    if (pose === 'fallen') return [{ ...body, duration: 150 }, onItsBack(body)];
    if (pose === 'typing' && idle.length > 1)
      return idle.map((frame) => ({ ...frame, duration: frame.duration / 2 }));
    return act(body, GESTURES[pose]);
  };
  return (pose) => {
    const match = matches[pose];
    const steps = match ? play(match) : standIn(pose);
    if (pose === 'asleep') return [stillOf(pose, steps)];
    // It stays down for longer than the mood lasts, so the loop never begins again.
    return pose === 'fallen'
      ? [...steps.slice(0, -1), { ...steps.at(-1)!, duration: 2 * LASTS.fallen }]
      : steps;
  };
}

/** The one step that stands for a pose where nothing may move. */
export function stillOf<T>(pose: Pose, steps: readonly T[]): T {
  return steps.at(pose === 'fallen' || pose === 'asleep' ? -1 : 0)!;
}

/** A long film keeps its length and its last frame, in fewer steps. */
export function thinOut(steps: readonly Step[], most: number): Step[] {
  const stride = Math.ceil(steps.length / most);
  return Array.from({ length: Math.ceil(steps.length / stride) }, (_, at) => {
    const merged = steps.slice(at * stride, (at + 1) * stride);
    return { ...merged.at(-1)!, duration: merged.reduce((sum, step) => sum + step.duration, 0) };
  });
}

function act(frame: Frame, gesture: Gesture): Step[] {
  const unit = Math.max(1, Math.round(new Clip([frame]).extent.height / 16));
  const { x, y } = frame.origin;
  return gesture.map(([right, up, duration]) => ({
    ...frame,
    origin: { x: x - right * unit, y: y + up * unit },
    duration,
  }));
}

/** A quarter turn backwards, lying where its feet were. */
function onItsBack(frame: Step): Step {
  const { x, y, width, height } = new Clip([frame]).extent;
  const { ink, rotation = 0 } = frame;
  return {
    ...frame,
    ...(rotation === 0 && ink),
    rotation: ((rotation + 90) % 360 || undefined) as Frame['rotation'],
    ink: undefined,
    origin: { x: Math.round(height / 2 - x - width / 2), y: width - y - height },
  };
}
