import { layers, moved, outlined, type Drawing, type Poses } from '../drawing';
import { BODY, SCARF, TAIL } from './body';
import { FACE, head } from './head';
import { CURLED, FLATTENED, UPSIDE_DOWN } from './lying';
import { CONFETTI, DROP, HEART, HOURGLASS, PUFF, SMALL_HEART, STAR, TICK, WISP, Z } from './marks';

/** Parts are placed from the top left of the cell, and a pose about its ground point. */
function cell(...drawings: Drawing[]): Drawing {
  return moved(-9, -18, ...drawings);
}

function panda(tail: Drawing, ...parts: Drawing[]): Drawing {
  return layers(outlined(tail), outlined(...parts));
}

function standing(top: Drawing, tail: Drawing = TAIL.up): Drawing {
  return panda(tail, BODY.standing, top);
}

function sitting(top: Drawing, tail: Drawing): Drawing {
  return panda(tail, BODY.sitting, moved(0, 1, top));
}

function running(body: Drawing, scarf: Drawing): Drawing {
  return panda(TAIL.low, scarf, body, head(FACE.calm));
}

/** It leans back, which leaves room for its breath. */
const SIGHING = panda(
  TAIL.low,
  moved(-2, 0, BODY.sitting),
  moved(-3, 1, head(FACE.sighing, 'flat')),
);

export const SMALL_POSES: Poses = {
  idle: [
    cell(standing(head(FACE.calm))),
    cell(standing(head(FACE.shut))),
    cell(standing(head(FACE.calm), TAIL.flicked)),
  ],
  typing: [
    cell(moved(0, -1, running(BODY.stretching, SCARF[0]))),
    cell(running(BODY.landing, SCARF[1])),
    cell(running(BODY.passing, SCARF[0])),
  ],
  saved: [standing(head(FACE.happy)), sitting(head(FACE.shut), TAIL.up)].map((pose) =>
    cell(pose, moved(0, 1, TICK)),
  ),
  worried: [1, 2].map((y) =>
    cell(standing(head(FACE.worried, 'flat'), TAIL.low), moved(0, y, DROP)),
  ),
  relieved: [
    cell(SIGHING, moved(13, 12, PUFF)),
    cell(SIGHING, moved(15, 10, WISP)),
    cell(panda(TAIL.low, moved(-2, 0, BODY.sitting), moved(-2, 1, head(FACE.happy)))),
  ],
  waiting: [FACE.aside, FACE.calm].flatMap((face, index) =>
    [BODY.tapping, BODY.standing].map((body) =>
      cell(panda(TAIL.up, body, head(face)), HOURGLASS[index]),
    ),
  ),
  cheering: [
    cell(
      outlined(TAIL.low),
      moved(0, -2, outlined(BODY.cheering, head(FACE.laughing))),
      STAR,
      CONFETTI[0],
    ),
    cell(sitting(head(FACE.laughing), TAIL.up), moved(0, 3, STAR), CONFETTI[1]),
  ],
  fallen: [
    cell(standing(head(FACE.startled))),
    cell(outlined(UPSIDE_DOWN)),
    cell(outlined(FLATTENED), moved(7, 2, STAR), moved(12, 4, STAR)),
    cell(outlined(FLATTENED), moved(8, 4, STAR), moved(13, 2, STAR)),
  ],
  asleep: [cell(outlined(CURLED), Z)],
  petted: [
    cell(sitting(head(FACE.adoring, 'flat'), TAIL.up), HEART),
    cell(sitting(head(FACE.adoring), TAIL.flicked), moved(1, 0, SMALL_HEART)),
  ],
};
