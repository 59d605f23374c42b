import { area, sharedArea } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { CodeNews, CodeRequest, CodeUse, Pointing } from '../../../protocol/sheetEditor';
import { placeOf, type Place } from '../../../sheet/document/corrections';
import { LIMITS } from '../../../sheet/limits';

/** The side of the squares by which rectangles are looked up. */
const CELL = 128;
const CELLS_ACROSS = LIMITS.side / CELL;

/** Which frames the source code uses, and the rectangle that the code has asked about. */
export class CodeState {
  uses: readonly CodeUse[] = [];
  isSearching = false;
  pointing: Pointing | undefined;
  private shownPointing: Pointing | undefined;
  private lookUp: ((frame: Frame) => readonly CodeUse[]) | undefined;

  constructor(
    private readonly post: (request: CodeRequest) => void,
    private readonly changed: () => void,
  ) {}

  get isPicking(): boolean {
    return this.pointing?.question !== undefined;
  }

  receive(news: CodeNews): void {
    if (news.type === 'uses') [this.uses, this.lookUp] = [news.uses, undefined];
    else if (news.type === 'searching') this.isSearching = news.isSearching;
    else this.pointing = news.pointing;
    this.changed();
  }

  /** Gives each pointing once. */
  takeNewPointing(): Pointing | undefined {
    return this.pointing === this.shownPointing ? undefined : (this.shownPointing = this.pointing);
  }

  usesOfFrame(frame: Frame): readonly CodeUse[] {
    return (this.lookUp ??= indexOf(this.uses))(frame);
  }

  usesOf(frames: readonly Frame[]): CodeUse[] {
    if (this.uses.length === 0) return [];
    return [...new Set(frames.flatMap((frame) => this.usesOfFrame(frame)))];
  }

  pick(frame: Frame | undefined): void {
    if (frame) this.post({ type: 'pick', frame: placeOf(frame) });
  }

  stopPointing(): void {
    if (this.isPicking) this.post({ type: 'pick' });
    if (this.pointing) this.receive({ type: 'point' });
  }

  goTo(uses: readonly CodeUse[]): void {
    this.post({ type: 'goTo', ids: uses.map(({ id }) => id) });
  }

  insert(): void {
    this.post({ type: 'insert' });
  }

  stopSearching(): void {
    this.post({ type: 'stopSearching' });
  }
}

/** The frames that these rectangles show, in the rectangles' order. */
export function framesIn(frames: readonly Frame[], rectangles: readonly Place[]): number[] {
  const lookUp = indexOf(rectangles.map((rectangle, at) => ({ rectangles: [rectangle], at })));
  return frames
    .flatMap((frame, index) =>
      lookUp(frame)
        .slice(0, 1)
        .map(({ at }) => ({ at, index })),
    )
    .sort((a, b) => a.at - b.at)
    .map(({ index }) => index);
}

/**
 * A rectangle shows a frame if they share half of the smaller. An edit keeps the other frames'
 * objects, so their answers are kept too.
 */
function indexOf<Holder extends Pick<CodeUse, 'rectangles'>>(
  holders: readonly Holder[],
): (frame: Frame) => readonly Holder[] {
  const cells = new Map<number, [Place, Holder][]>();
  for (const holder of holders) {
    for (const rectangle of holder.rectangles) {
      for (const cell of cellsOf(rectangle)) {
        if (!cells.get(cell)?.push([rectangle, holder])) cells.set(cell, [[rectangle, holder]]);
      }
    }
  }
  const known = new WeakMap<Frame, Holder[]>();
  return (frame) => {
    let found = known.get(frame);
    if (found) return found;
    const art = frame.ink ?? frame;
    const showing = cellsOf(frame)
      .flatMap((cell) => cells.get(cell) ?? [])
      .filter(([box]) => 2 * sharedArea(box, art) >= Math.max(Math.min(area(box), area(art)), 1));
    known.set(frame, (found = [...new Set(showing.map(([, holder]) => holder))]));
    return found;
  };
}

function cellsOf({ x, y, width, height, page }: Place): number[] {
  const along = (start: number, length: number): number[] => {
    const first = Math.max(Math.floor(start / CELL), 0);
    const end = Math.min(Math.ceil((start + length) / CELL), CELLS_ACROSS);
    return Array.from({ length: end - first }, (_, at) => first + at);
  };
  const columns = along(x, width);
  return along(y, height).flatMap((row) =>
    columns.map((column) => (page * CELLS_ACROSS + row) * CELLS_ACROSS + column),
  );
}
