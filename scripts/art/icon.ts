import type { Point } from '../../src/domain/geometry';
import { COLLAR, SCARF } from './body';
import { grid, layers, moved, outlined, paint, recoloured, type Drawing } from './drawing';
import { FACE, head } from './head';

const SIDE = 32;
const SCALE = 8;
/** How far each row is cut in at a rounded corner, from the edge inwards. */
const CORNER = [5, 3, 2, 1, 1];

function isOnTile({ x, y }: Point): boolean {
  const across = Math.min(x, SIDE - 1 - x);
  const down = Math.min(y, SIDE - 1 - y);
  return down >= 0 && across >= (CORNER[down] ?? 0);
}

const SKY: Drawing = Array.from({ length: SIDE * SIDE }, (_, index) => {
  const x = index % SIDE;
  const y = Math.floor(index / SIDE);
  return { x, y, letter: Math.hypot(x - 15.5, y - 20.5) < 13.8 ? 'n' : 'N' };
});

const DOT = outlined(
  grid(
    0,
    0,
    `
  .cy.
  yyyy
  yyyY
  .YY.`,
  ),
);

export function paintIcon() {
  const picture = layers(
    SKY,
    moved(7, 3, recoloured(DOT, { y: 'p', Y: 'P' })),
    moved(14, 2, DOT),
    moved(21, 3, recoloured(DOT, { y: 'm', Y: 't' })),
    moved(16, 43, head(FACE.smiling, 'up'), outlined(COLLAR, moved(-6, -14, SCARF.hanging))),
  );
  return paint(picture.filter(isOnTile), { width: SIDE * SCALE, height: SIDE * SCALE }, SCALE);
}
