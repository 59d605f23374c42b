import { COLLAR, SCARF, TORSO } from '../body';
import {
  layers,
  mirrored,
  moved,
  outlined,
  overlapped,
  shaded,
  turned,
  type Drawing,
  type Poses,
} from '../drawing';
import { head } from '../head';
import { ARM, LEG } from '../limbs';
import { TAIL } from '../tail';
import { MOOD_FACE as FACE } from './faces';
import {
  ALARM,
  DROP,
  HEART,
  HOURGLASS,
  PUFF,
  SMALL_HEART,
  SMALL_Z,
  STAR,
  TICK,
  WISP,
  Z,
} from './marks';

function standing(
  top: Drawing,
  tail: Drawing = TAIL.upright,
  farLeg: Drawing = LEG.straight,
): Drawing {
  return layers(
    outlined(moved(-6, -5, tail)),
    outlined(moved(3, -6, shaded(farLeg))),
    overlapped(layers(TORSO, moved(-2, -6, LEG.straight)), moved(-2, -11, ARM.down)),
    top,
    outlined(COLLAR, moved(-6, -14, SCARF.hanging)),
  );
}

const ARMS_UP = layers(
  outlined(moved(4, -12, ARM.raised)),
  outlined(moved(-4, -12, mirrored(ARM.raised))),
);
const FLAT = layers(outlined(moved(-5, -5, TAIL.lifted)), moved(4, 14, head(FACE.dazed, 'flat')));

export const LARGE_POSES: Poses = {
  saved: [head(FACE.winking, 'up'), moved(1, 2, head(FACE.content, 'back'))].map((top) =>
    layers(standing(top), moved(13, -36, TICK)),
  ),
  worried: [FACE.worried, FACE.worried, FACE.glancing].map((face, i) =>
    layers(
      standing(head(face, 'flat'), TAIL.lifted),
      moved(-18, -31 + i, DROP),
      moved(14, -35, ALARM),
    ),
  ),
  relieved: [
    layers(standing(moved(0, 1, head(FACE.sighing, 'flat')), TAIL.lifted), moved(12, -19, PUFF)),
    layers(standing(moved(0, 1, head(FACE.sighing, 'flat')), TAIL.lifted), moved(18, -19, WISP)),
    standing(head(FACE.content, 'back')),
  ],
  waiting: [
    ...HOURGLASS.flatMap((glass) =>
      [LEG.straight, LEG.reaching].map((leg) =>
        layers(standing(head(FACE.bored, 'up'), TAIL.upright, leg), moved(14, -10, glass)),
      ),
    ),
    layers(standing(head(FACE.bored, 'up')), moved(13, -4, turned(HOURGLASS[1]))),
  ],
  cheering: [-6, -3, 0, -3].map((y) =>
    layers(
      moved(0, y, standing(head(FACE.laughing, 'up')), ARMS_UP),
      moved(14, -38 - y, STAR),
      moved(-19, -36 - y, STAR),
    ),
  ),
  fallen: [
    standing(head(FACE.startled, 'up')),
    standing(moved(2, 2, head(FACE.startled, 'flat'))),
    FLAT,
    moved(0, -2, FLAT),
    layers(FLAT, moved(-4, -27, STAR), moved(8, -29, STAR)),
    layers(FLAT, moved(-4, -29, STAR), moved(8, -27, STAR)),
  ],
  asleep: [
    layers(
      moved(4, 14, head(FACE.content, 'flat')),
      outlined(moved(-1, -9, TAIL.curled)),
      moved(10, -26, SMALL_Z),
      moved(16, -33, Z),
    ),
  ],
  petted: [
    layers(standing(head(FACE.adoring, 'flat')), moved(13, -38, HEART)),
    layers(
      standing(moved(1, 1, head(FACE.adoring, 'back')), TAIL.lifted),
      moved(13, -40, HEART),
      moved(-18, -34, SMALL_HEART),
    ),
  ],
};
