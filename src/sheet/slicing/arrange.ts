import type { Rectangle } from '../../domain/geometry';
import type { Animation, Frame, Sheet } from '../../domain/sprite/Sheet';

/** Puts frames in reading order and makes an animation of each row, and one of them all. */
export function arrange(frames: readonly Frame[], onGrid: boolean): Sheet {
  const rows = findRows(frames);
  let next = 0;
  const byRow = rows.map((row, index): Animation => ({
    name: `row ${index + 1}`,
    frames: row.map(() => next++),
  }));
  const all = { name: 'all frames', frames: frames.map((_, index) => index) };
  const sheet = (animations: Animation[]): Sheet => ({ frames: rows.flat(), animations });
  if (rows.length === 1) return sheet(byRow);
  if (rows.length === frames.length) return sheet([all]);
  return sheet(onGrid && wraps(rows) ? [all, ...byRow] : [...byRow, all]);
}

/** A row takes the frames that begin above its middle, which sinks as taller frames join. */
export function findRows<Box extends Rectangle>(frames: readonly Box[]): Box[][] {
  const rows: Box[][] = [];
  let bottom = -Infinity;
  for (const frame of frames.toSorted((a, b) => a.y - b.y)) {
    if (frame.y + frame.height / 2 > bottom) {
      rows.push([]);
      bottom = frame.y + frame.height;
    }
    rows.at(-1)!.push(frame);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

/** Full rows and a short last one are how a program lays out one long sequence. */
function wraps(rows: readonly (readonly Frame[])[]): boolean {
  const full = rows[0]!.length;
  return rows.at(-1)!.length < full && rows.slice(0, -1).every((row) => row.length === full);
}
