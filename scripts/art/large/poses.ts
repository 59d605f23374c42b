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
import { head, type Ears } from '../head';
import { ARM, LEG } from '../limbs';
import { TAIL } from '../tail';
import { CURLED, PAWS, SEATED, TAPPING_FOOT, UPENDED } from './body';
import { MOOD_FACE as FACE } from './faces';
import {
  ALARM,
  CONFETTI,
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

const NECK = outlined(COLLAR, moved(-6, -14, SCARF.hanging));

/** The scarf moves with the head, so that it never hides the mouth. */
function bust(face: Drawing, ears: Ears): Drawing {
  return layers(head(face, ears), NECK);
}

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
  );
}

function sitting(top: Drawing, tail: Drawing): Drawing {
  return layers(
    outlined(moved(-6, -4, tail)),
    outlined(moved(6, 0, shaded(SEATED.leg))),
    overlapped(SEATED.torso, SEATED.leg),
    moved(0, 3, top),
  );
}

function jumping(height: number, ears: Ears, tail: Drawing): Drawing {
  return moved(
    0,
    -height,
    outlined(moved(-5, -6, tail)),
    outlined(moved(3, -6, shaded(LEG.reaching))),
    outlined(PAWS.flung, mirrored(PAWS.flung), TORSO, moved(-2, -6, LEG.pushing)),
    head(FACE.laughing, ears),
    outlined(COLLAR),
  );
}

function onItsBack(face: Drawing, kick: number): Drawing {
  return layers(
    outlined(moved(9, -8 + kick, shaded(UPENDED.leg))),
    outlined(moved(10, -1, UPENDED.tail), UPENDED.torso, moved(4, -8 - kick, UPENDED.leg)),
    moved(12, -11, turned(head(face, 'up'))),
    moved(12, -7, turned(outlined(COLLAR))),
  );
}

const WAVING = outlined(PAWS.waving);
const SIGHING = sitting(moved(0, 1, bust(FACE.sighing, 'flat')), TAIL.lifted);

export const LARGE_POSES: Poses = {
  saved: [bust(FACE.winking, 'up'), moved(1, 2, bust(FACE.content, 'back'))].map((top, index) =>
    layers(moved(0, index, WAVING), standing(top), moved(13, -36, TICK)),
  ),
  worried: [FACE.worried, FACE.wincing, FACE.worried].map((face, index) =>
    layers(
      standing(bust(face, 'flat'), TAIL.lifted),
      moved(0, index % 2, outlined(PAWS.wrung)),
      moved(-18, -32 + 2 * index, DROP),
      moved(14, -35, ALARM),
    ),
  ),
  relieved: [
    layers(SIGHING, moved(11, -18, PUFF)),
    layers(SIGHING, moved(18, -19, WISP)),
    sitting(bust(FACE.content, 'back'), TAIL.lifted),
  ],
  waiting: [
    ...[FACE.watching, FACE.expectant].flatMap((face, index) =>
      [TAPPING_FOOT, LEG.straight].map((leg) =>
        layers(standing(bust(face, 'up'), TAIL.upright, leg), moved(13, -10, HOURGLASS[index])),
      ),
    ),
    layers(standing(bust(FACE.watching, 'up')), moved(12, -4, turned(HOURGLASS[1]))),
  ],
  cheering: [
    jumping(6, 'up', TAIL.trailing),
    jumping(3, 'up', TAIL.level),
    standing(moved(0, 2, bust(FACE.laughing, 'flat')), TAIL.lifted),
    jumping(3, 'back', TAIL.trailing),
  ].map((pose, index) => layers(moved(0, 2 * index, CONFETTI), pose)),
  fallen: [
    layers(standing(bust(FACE.startled, 'up')), moved(14, -35, ALARM)),
    sitting(moved(-2, 0, bust(FACE.startled, 'flat')), TAIL.lifted),
    moved(0, -3, onItsBack(FACE.startled, 0)),
    onItsBack(FACE.dazed, 1),
    layers(
      onItsBack(FACE.dazed, 0),
      moved(-21, -29, STAR),
      moved(-13, -33, STAR),
      moved(-5, -28, STAR),
    ),
    layers(
      onItsBack(FACE.dazed, 1),
      moved(-20, -32, STAR),
      moved(-13, -28, STAR),
      moved(-6, -32, STAR),
    ),
  ],
  asleep: [
    layers(
      outlined(CURLED.back),
      outlined(moved(1, -1, CURLED.scarf)),
      moved(3, 9, head(FACE.content, 'flat')),
      outlined(CURLED.tail),
      moved(11, -31, SMALL_Z),
      moved(16, -38, Z),
    ),
  ],
  petted: [
    sitting(bust(FACE.adoring, 'flat'), TAIL.upright),
    sitting(moved(1, 1, bust(FACE.adoring, 'back')), TAIL.lifted),
  ].map((pose, index) =>
    layers(pose, moved(0, -2 * index, moved(12, -35, HEART), moved(-19, -34, SMALL_HEART))),
  ),
};
