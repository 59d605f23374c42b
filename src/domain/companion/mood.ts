export const MOODS = [
  'idle',
  'typing',
  'saved',
  'worried',
  'waiting',
  'cheering',
  'fallen',
  'asleep',
] as const;
export type Mood = (typeof MOODS)[number];

/** What is drawn: a pose for each mood, and two more ways of cheering. */
export const POSES = [...MOODS, 'relieved', 'petted'] as const;
export type Pose = (typeof POSES)[number];

export function moodOf(pose: Pose): Mood {
  return pose === 'relieved' || pose === 'petted' ? 'cheering' : pose;
}
