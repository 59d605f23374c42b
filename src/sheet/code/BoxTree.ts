import type { Rectangle } from '../../domain/geometry';

export interface Measures {
  left: number;
  top: number;
  right: number;
  bottom: number;
  width: number;
  height: number;
  area: number;
  centreX: number;
  centreY: number;
}

/** The least and the most of each measure among some boxes. */
export interface Bounds {
  readonly least: Readonly<Measures>;
  readonly most: Readonly<Measures>;
}

export interface Entry<Item> {
  readonly box: Rectangle;
  readonly item: Item;
  /** Rises from entry to entry. Of equally good entries, the earliest wins. */
  readonly order: number;
}

/** Without an entry, the score is the lowest that will do. */
export interface Match<Item> {
  readonly entry?: Entry<Item>;
  readonly score: number;
}

const EDGES = ['left', 'top', 'right', 'bottom'] as const;
const LEAF_SIZE = 32;

/**
 * Boxes in nested groups whose four edges are alike, so that a search can pass over a whole group
 * by its bounds. Unlike squares of the image, that also works for huge and piled-up boxes. A group
 * is divided when a search first enters it, so a single search costs about as much as a scan.
 */
export class BoxTree<Item> implements Bounds {
  readonly least = measuresAt(Infinity);
  readonly most = measuresAt(-Infinity);
  private halves: readonly [BoxTree<Item>, BoxTree<Item>] | undefined;

  constructor(private readonly entries: readonly Entry<Item>[]) {
    const { least, most } = this;
    for (const { box } of entries) {
      const { x, y, width, height } = box;
      least.left = Math.min(least.left, x);
      most.left = Math.max(most.left, x);
      least.top = Math.min(least.top, y);
      most.top = Math.max(most.top, y);
      least.right = Math.min(least.right, x + width);
      most.right = Math.max(most.right, x + width);
      least.bottom = Math.min(least.bottom, y + height);
      most.bottom = Math.max(most.bottom, y + height);
      least.width = Math.min(least.width, width);
      most.width = Math.max(most.width, width);
      least.height = Math.min(least.height, height);
      most.height = Math.max(most.height, height);
      least.area = Math.min(least.area, width * height);
      most.area = Math.max(most.area, width * height);
      least.centreX = Math.min(least.centreX, x + width / 2);
      most.centreX = Math.max(most.centreX, x + width / 2);
      least.centreY = Math.min(least.centreY, y + height / 2);
      most.centreY = Math.max(most.centreY, y + height / 2);
    }
  }

  /** Any entry that fits. `mayFit` must be true of every group that holds one. */
  find(
    mayFit: (group: Bounds) => boolean,
    fits: (entry: Entry<Item>) => boolean,
  ): Entry<Item> | undefined {
    if (!mayFit(this)) return undefined;
    if (this.entries.length <= LEAF_SIZE) return this.entries.find(fits);
    const [one, other] = this.divide();
    return one.find(mayFit, fits) ?? other.find(mayFit, fits);
  }

  /** The entry with the highest score, or `leader`. No score in a group may exceed `highestIn` it. */
  best(
    highestIn: (group: Bounds) => number,
    scoreOf: (entry: Entry<Item>) => number,
    leader: Match<Item> = { score: -Number.MAX_VALUE },
  ): Match<Item> {
    const beats = (score: number, { order }: Entry<Item>): boolean =>
      score > leader.score || (score === leader.score && order < (leader.entry?.order ?? Infinity));

    const search = (group: BoxTree<Item>, highest: number): void => {
      const { entries } = group;
      if (!entries[0] || !beats(highest, entries[0])) return;
      if (entries.length <= LEAF_SIZE) {
        for (const entry of entries) {
          const score = scoreOf(entry);
          if (beats(score, entry)) leader = { entry, score };
        }
        return;
      }
      const [early, late] = group.divide();
      const [ofEarly, ofLate] = [highestIn(early), highestIn(late)];
      if (ofLate > ofEarly) search(late, ofLate);
      search(early, ofEarly);
      if (ofLate <= ofEarly) search(late, ofLate);
    };
    search(this, highestIn(this));
    return leader;
  }

  /** In two, by the edge that varies most. The half with the earliest entry comes first. */
  private divide(): readonly [BoxTree<Item>, BoxTree<Item>] {
    if (this.halves) return this.halves;
    const { entries, least, most } = this;
    const edge = EDGES.reduce((a, b) => (most[b] - least[b] > most[a] - least[a] ? b : a));
    const middle = (least[edge] + most[edge]) / 2;
    const firstIsLow = edgeOf(entries[0]!.box, edge) <= middle;
    const early: Entry<Item>[] = [];
    let late: Entry<Item>[] = [];
    for (const entry of entries) {
      const isLow = edgeOf(entry.box, edge) <= middle;
      (isLow === firstIsLow ? early : late).push(entry);
    }
    // The boxes are all the same.
    if (late.length === 0) late = early.splice(early.length >> 1);
    return (this.halves = [new BoxTree(early), new BoxTree(late)]);
  }
}

function edgeOf({ x, y, width, height }: Rectangle, edge: (typeof EDGES)[number]): number {
  if (edge === 'left') return x;
  if (edge === 'top') return y;
  return edge === 'right' ? x + width : y + height;
}

function measuresAt(value: number): Measures {
  return {
    left: value,
    top: value,
    right: value,
    bottom: value,
    width: value,
    height: value,
    area: value,
    centreX: value,
    centreY: value,
  };
}
