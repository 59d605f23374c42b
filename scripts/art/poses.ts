import { COLLAR, SCARF, TORSO } from './body';
import { grid, layers, moved, outlined, shaded, type Drawing } from './drawing';
import { FACE, head } from './head';
import { ARM, LEG } from './limbs';
import { TAIL } from './tail';

const STAND = layers(
  outlined(moved(-4, -6, TAIL.upright)),
  outlined(moved(3, -6, shaded(LEG.straight))),
  outlined(TORSO, moved(-2, -6, LEG.straight)),
  moved(-2, -10, ARM.down),
  head(FACE.calm, 'up'),
  outlined(COLLAR, moved(-5, -12, SCARF.resting)),
);

const BALLOON = grid(
  0,
  0,
  `
  ....yyyyy....
  ..yyyyyyyyy..
  .yyccyyyyyyy.
  .yccyyyyyyyy.
  yycyyyyyyyyyY
  yyyyyyyyyyyyY
  yyyyyyyyyyyyY
  yyyyyyyyyyyYY
  .yyyyyyyyyyY.
  .YyyyyyyyyYY.
  ..YyyyyyYYY..
  ...YYYYYYY...
  .....YYY.....
  ......Y......
  .....YYY.....`,
);

const FLOAT = layers(
  outlined(moved(-4, -7, TAIL.hanging)),
  outlined(moved(3, -6, shaded(LEG.straight))),
  outlined(TORSO, moved(-2, -6, LEG.straight)),
  outlined(moved(5, -50, BALLOON)),
  head(FACE.blissful, 'back'),
  outlined(COLLAR, moved(-5, -12, SCARF.streaming[1])),
);

/** One step: contact, down, push, flight. Ears and tail answer the bob a frame late. */
const STEP = [
  { bob: 0, ears: 'up', tail: TAIL.lifted },
  { bob: 1, ears: 'back', tail: TAIL.level },
  { bob: 0, ears: 'flat', tail: TAIL.drooping },
  { bob: -2, ears: 'back', tail: TAIL.arched },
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
    outlined(moved(-4, -8, tail)),
    outlined(moved(1, -6, shaded(far.leg))),
    outlined(moved(4, -10, shaded(far.arm))),
    outlined(TORSO, moved(-1, -6, near.leg)),
    moved(-1, -10, near.arm),
    moved(2, 0, head(FACE.eager, ears)),
    outlined(moved(1, 0, COLLAR), moved(-5, -13, SCARF.streaming[index % STEP.length])),
  );
});

/** By animation, each drawn about the ground point under the body. */
export const POSES: Readonly<Record<string, readonly Drawing[]>> = {
  stand: [STAND],
  float: [FLOAT],
  run: RUN,
};
