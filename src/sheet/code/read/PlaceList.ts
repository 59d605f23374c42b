import { sameRectangle } from '../../../domain/geometry';
import type { CodePlace, FoundRectangle, Reading, Skipped } from '../Reading';
import { withGroups } from './groups';
import { isRectangleType, typeOf } from './idioms/rectangleType';
import type { WrittenGrid } from './idioms/Written';
import { Images } from './images/Images';
import { isEmpty } from './images/Tracer';
import { nameFor } from './names';
import type { Outcome } from './outcomes';
import { purposeOf } from './purpose';
import type { Node } from './syntax/Node';
import type { Text } from './Text';
import { holderOf, Uses, variableIn, type Use } from './Uses';

const RANKS = { possible: 0, likely: 1, certain: 2 };

/** Gathers what the idioms find: one place for each node, with its name, purpose and image. */
export class PlaceList {
  private readonly places = new Map<Node, CodePlace>();
  private readonly skipped = new Map<Node, Skipped>();
  private readonly images: Images;
  private readonly uses: Uses;

  constructor(private readonly text: Text) {
    this.images = new Images(text);
    this.uses = new Uses(text);
  }

  hasSureOne(): boolean {
    return [...this.places.values()].some(({ certainty }) => certainty !== 'possible');
  }

  /** False if it says nothing about its node, so that another reading may. */
  addRectangle(outcome: Outcome): boolean {
    const { text } = this;
    const { written, node, choices, unknown, frames, grid, slots } = outcome;
    const isOwn = node === written.node;
    const name = (isOwn ? written.name : undefined) ?? nameFor(node, text);
    const uses = this.usesOf(written.node, written.holder, name);
    const purpose = purposeOf(written, uses, text);
    if ('reason' in purpose) {
      this.skip(outcome, purpose.reason);
      return true;
    }
    const { certainty } = purpose;
    const isSure = certainty !== 'possible';
    if (
      (frames.length === 0 && !grid) ||
      (unknown !== undefined && (text.isSelection || !isSure))
    ) {
      const isMeant = isSure || text.isSelection || isRectangleType(typeOf(node, text));
      if (unknown && isMeant) this.skip(outcome, `${unknown} has no known value`);
      return false;
    }
    if (!isSure && !text.isSelection && !frames.every(isPlausible)) return false;

    const inner = this.images.find(written.node, written.image, uses, choices);
    const outer =
      isOwn || inner.paths.length > 0
        ? inner
        : this.images.find(node, undefined, this.uses.around(node), choices);
    const { start, end } = isOwn ? (written.span ?? node) : node;
    const trace = isEmpty(outer) ? inner : outer;
    this.merge(node, {
      start,
      end,
      ...(name && { name }),
      frames,
      ...(grid && { grid }),
      certainty,
      ...trace,
      slots,
    });
    return true;
  }

  addGrid({
    node,
    span = node,
    grid,
    certainty,
    image,
    name = nameFor(node, this.text),
  }: WrittenGrid): void {
    if (this.places.has(node)) return;
    const trace = this.images.find(node, image, this.usesOf(node, undefined, name), new Map());
    const { start, end } = span;
    this.places.set(node, {
      start,
      end,
      ...(name && { name }),
      frames: [],
      grid,
      certainty,
      ...trace,
      slots: [],
    });
  }

  skip({ node, written }: Outcome, reason: string): void {
    const { start, end } = node === written.node ? (written.span ?? node) : node;
    if (reason) this.skipped.set(node, { start, end, reason });
  }

  finish(): Reading {
    const found = [...this.places].map(([node, place]) => {
      // In `run.add(…).add(…)`, each later call begins at its own name.
      const { head } = node;
      const isChained = node.kind === 'call' && head?.kind === 'name' && head.head?.kind === 'call';
      if (!isChained || !this.places.has(head.head)) return { node, place };
      return {
        node,
        place: { ...place, start: Math.max(place.start, head.end - head.text.length) },
      };
    });
    const skipped = [...this.skipped].flatMap(([node, each]) =>
      this.places.has(node) ? [] : each,
    );
    return {
      places: withGroups(found.sort((a, b) => a.place.start - b.place.start)),
      loads: this.images.loads,
      skipped: skipped.sort((a, b) => a.start - b.start),
    };
  }

  /** Of the calls that look a rectangle up by a key, only those with its own count. */
  private usesOf(node: Node, holder: Node | undefined, name: string | undefined): Use[] {
    const later = this.uses.later(variableIn(holder) ?? holderOf(node));
    const keyed = later.filter(({ key }) => key !== undefined && key === name);
    return [
      ...this.uses.around(node),
      ...this.uses.ofResult(node),
      ...(keyed.length > 0 ? keyed : later.filter(({ key }) => key === undefined)),
    ];
  }

  /** The surer reading wins. A helper that cuts several rectangles gives them all to its call. */
  private merge(node: Node, place: CodePlace): void {
    const other = this.places.get(node);
    const lead = other ? RANKS[place.certainty] - RANKS[other.certainty] : 1;
    const added = place.frames.filter(
      (frame) => !other?.frames.slice(0, 16).some((each) => sameRectangle(each, frame)),
    );
    if (lead > 0) {
      const { certainty, paths, imageNames } = place;
      this.places.set(
        node,
        other && !place.grid && added.length === 0
          ? { ...other, certainty, paths, imageNames }
          : place,
      );
    } else if (lead === 0 && added.length > 0 && node.kind === 'call' && !other!.grid) {
      this.places.set(node, { ...other!, frames: [...other!.frames, ...added], slots: [] });
    }
  }
}

/** With nothing to call them a rectangle, four numbers must at least look like one. */
function isPlausible({ x, y, width, height }: FoundRectangle): boolean {
  const isPixels = (number: number): boolean =>
    Number.isInteger(number) && number >= 0 && number < 20_000;
  return [x, y, width, height].every(isPixels) && Math.min(width, height) >= 3;
}
