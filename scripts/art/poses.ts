import { BALLOONS } from './balloons';
import { COLLAR, SCARF, TORSO } from './body';
import { layers, moved, outlined, overlapped, shaded, type Poses } from './drawing';
import { FACE, head } from './head';
import { ARM, LEG } from './limbs';
import { TAIL } from './tail';

const STAND = layers(
  outlined(moved(-6, -5, TAIL.upright)),
  outlined(moved(3, -6, shaded(LEG.straight))),
  overlapped(layers(TORSO, moved(-2, -6, LEG.straight)), moved(-2, -11, ARM.down)),
  head(FACE.smiling, 'up'),
  outlined(COLLAR, moved(-6, -14, SCARF.hanging)),
);

/** Raised so that the tail, its lowest part, just clears the ground point. */
const FLOAT = moved(
  0,
  -2,
  outlined(moved(-5, -7, TAIL.curled)),
  moved(13, -19, BALLOONS),
  outlined(moved(4, -12, ARM.raised)),
  outlined(moved(3, -7, shaded(LEG.dangling))),
  overlapped(layers(TORSO, moved(-2, -6, LEG.dangling)), moved(-2, -11, ARM.down)),
  head(FACE.blissful, 'back'),
  outlined(COLLAR, moved(-6, -15, SCARF.streaming[1])),
);

/** One step: contact, down, push, flight. Ears and tail answer the bob a frame late. */
const STEP = [
  { bob: 0, ears: 'up', tail: TAIL.lifted },
  { bob: 1, ears: 'back', tail: TAIL.level },
  { bob: 0, ears: 'flat', tail: TAIL.drooping },
  { bob: -2, ears: 'back', tail: TAIL.trailing },
] as const;

/** One side's limbs through two steps. The other side is a step behind. */
const STRIDE = [
  { leg: LEG.reaching, arm: ARM.back },
  { leg: LEG.bent, arm: ARM.down },
  { leg: LEG.pushing, arm: ARM.forward },
  { leg: LEG.trailing, arm: ARM.forward },
  { leg: LEG.kicking, arm: ARM.forward },
  { leg: LEG.tucked, arm: ARM.down },
  { leg: LEG.rising, arm: ARM.back },
  { leg: LEG.leaping, arm: ARM.back },
];

const RUN = STRIDE.map((near, index) => {
  const far = STRIDE[(index + STEP.length) % STRIDE.length];
  const { bob, ears, tail } = STEP[index % STEP.length];
  return moved(
    0,
    bob,
    outlined(moved(-5, -8, tail)),
    outlined(moved(0, -6, shaded(far.leg))),
    outlined(moved(3, -11, shaded(far.arm))),
    overlapped(layers(TORSO, moved(-1, -6, near.leg)), moved(0, -11, near.arm)),
    moved(2, 0, head(FACE.smiling, ears)),
    outlined(moved(1, 0, COLLAR), moved(-5, -15, SCARF.streaming[index % STEP.length])),
  );
});

export const POSES: Poses = {
  stand: [STAND],
  float: [FLOAT],
  run: RUN,
};
