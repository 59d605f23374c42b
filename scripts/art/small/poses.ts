import { grid, layers, moved, outlined, type Drawing, type Poses } from '../drawing';
import { BODY, TAIL } from './body';
import { FACE, head } from './head';
import { DROP, HEART, HOURGLASS, PUFF, SMALL_HEART, STAR, TICK, Z } from './marks';

/** Parts are placed from the top left of the cell, and a pose about its ground point. */
function cell(...drawings: Drawing[]): Drawing {
  return moved(-9, -18, ...drawings);
}

function panda(tail: Drawing, ...parts: Drawing[]): Drawing {
  return layers(outlined(tail), outlined(...parts));
}

const standing = (face: Drawing, tail: Drawing = TAIL.up): Drawing =>
  panda(tail, BODY.standing, head(face));
const sitting = (top: Drawing, tail: Drawing): Drawing =>
  panda(tail, BODY.sitting, moved(0, 1, top));

const FLAT = panda(
  moved(0, -3, TAIL.up),
  grid(
    2,
    13,
    `
    c....
    cff..
    .ffff
    .FFFF`,
  ),
  moved(0, 5, head(FACE.dazed, 'flat')),
);

export const SMALL_POSES: Poses = {
  idle: [
    cell(standing(FACE.calm)),
    cell(standing(FACE.blinking)),
    cell(standing(FACE.calm, TAIL.flicked)),
  ],
  typing: [0, 1, 0, 1].map((step, i) =>
    cell(
      moved(
        0,
        step - 1,
        panda(moved(0, i >> 1, TAIL.streaming), BODY.running[step], head(FACE.calm)),
      ),
    ),
  ),
  saved: [
    cell(standing(FACE.happy), moved(0, 1, TICK)),
    cell(panda(TAIL.up, BODY.standing, moved(0, 1, head(FACE.blinking))), moved(0, 1, TICK)),
  ],
  worried: [3, 5].map((y) =>
    cell(panda(TAIL.low, BODY.standing, head(FACE.worried, 'flat')), moved(1, y, DROP)),
  ),
  relieved: [
    cell(sitting(head(FACE.sighing, 'flat'), TAIL.low), moved(14, 13, PUFF)),
    cell(sitting(head(FACE.sighing, 'flat'), TAIL.low), moved(14, 14, PUFF)),
    cell(sitting(head(FACE.happy), TAIL.low)),
  ],
  waiting: HOURGLASS.flatMap((glass) =>
    [BODY.standing, BODY.tapping].map((body) =>
      cell(panda(TAIL.up, body, head(FACE.bored)), moved(0, 1, glass)),
    ),
  ),
  cheering: [
    cell(moved(0, -2, panda(TAIL.low, head(FACE.laughing), BODY.cheering)), moved(1, 1, STAR)),
    cell(sitting(head(FACE.laughing), TAIL.up), moved(0, 3, STAR)),
  ],
  fallen: [
    cell(standing(FACE.startled)),
    cell(sitting(head(FACE.startled, 'flat'), TAIL.flicked)),
    cell(FLAT, moved(7, 4, STAR), moved(13, 3, STAR)),
    cell(FLAT, moved(7, 3, STAR), moved(13, 4, STAR)),
  ],
  asleep: [cell(panda(TAIL.low, moved(0, 5, head(FACE.blinking, 'flat'))), moved(1, 2, Z))],
  petted: [
    cell(sitting(head(FACE.happy, 'flat'), TAIL.up), moved(0, 0, HEART)),
    cell(sitting(head(FACE.happy), TAIL.flicked), moved(1, 1, SMALL_HEART)),
  ],
};
