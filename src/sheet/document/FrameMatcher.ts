import { area, liesWithin, sharedArea, type Point, type Size } from '../../domain/geometry';
import type { FoundFrame, FoundSheet } from '../FoundSheet';
import { placeOf, type FrameRef } from './corrections';
import { FrameFinder } from './FrameFinder';
import { hasSameLayout, isStampOf, stampOf, UNKNOWN_IMAGE } from './imageStamp';

/** Enough to tell how a row has moved, on a sheet whose frames are all alike. */
const MOST_VOTERS = 24;
const MOST_TWINS = 400;

export interface Match {
  readonly ref: FrameRef;
  /**
   * - `same`: the same art or name, here or elsewhere;
   * - `changed`: the frame in its place, repainted or cut anew;
   * - `pinned`: the image is as it was, so the rectangle stands, though no frame is found there now;
   * - `misfit`: there is no telling.
   */
  readonly how: 'same' | 'changed' | 'pinned' | 'misfit';
}

/** Finds the frames that references meant, in a sheet that has since been exported or cut again. */
export class FrameMatcher {
  private readonly finder: FrameFinder;

  /** `image` is the stamp under which the references were made, and `knownArt` all their `pixels`. */
  constructor(
    private readonly found: FoundSheet,
    private readonly image: string | undefined,
    private readonly knownArt: ReadonlySet<string | undefined>,
    private readonly isRecut: boolean,
  ) {
    this.finder = FrameFinder.of(found.frames);
  }

  /** Frames that belong together, as those of an animation do, help to place one another. */
  matchAll(refs: readonly FrameRef[]): Match[] {
    const hasMoved = refs.some((ref) => !this.isInPlace(ref));
    const shift = hasMoved && !this.isRecut ? this.commonShift(refs) : undefined;
    const renamed = refs.filter(
      (ref) => this.finder.knowsByName(ref) && this.renamedTo(ref).length > 0,
    );
    const areRenumbered = renamed.length >= refs.length / 2;
    return refs.map((ref) =>
      this.finder.knowsByName(ref)
        ? this.matchNamed(ref, areRenumbered)
        : this.matchPlaced(ref, shift),
    );
  }

  /** The stamp of the last image that it fitted. */
  seenIn(ref: FrameRef): string {
    return ref.seenIn ?? this.image ?? UNKNOWN_IMAGE;
  }

  /** Whether the image is as it was, and the frames around these references may not be. */
  isCutAnew(refs: readonly FrameRef[]): boolean {
    const { image = UNKNOWN_IMAGE } = this;
    const isAsFound = (ref: FrameRef): boolean => this.hasArtOf(ref, this.finder.exactly(ref));
    return (
      this.isSameImage(image) &&
      !this.hasAtlas() &&
      (image !== stampOf(this.found) || refs.some((ref) => !ref.seenIn && !isAsFound(ref)))
    );
  }

  /** How far the art has moved, for a reference that matched it. */
  shiftOf(before: FrameRef, { ref, how }: Match): Point {
    const frame = this.found.frames[this.finder.exactly(ref) ?? -1];
    if (how !== 'same' || this.isRecut || !frame) return { x: 0, y: 0 };
    // The new image may be cut into cells where the old had tight boxes, or the other way round.
    const { ink = frame } = frame;
    const isAsLarge = ({ width, height }: Size): boolean =>
      width === before.width && height === before.height;
    const like = this.finder.knowsByName(ref) ? frame : [frame, ink].find(isAsLarge);
    if (like) return { x: like.x - before.x, y: like.y - before.y };
    if (sharedArea(ink, before) === area(ink)) return { x: 0, y: 0 };
    return {
      x: Math.round(frame.x - before.x + (frame.width - before.width) / 2),
      y: Math.round(frame.y - before.y + (frame.height - before.height) / 2),
    };
  }

  /** A name such as Aseprite's `hero 3` is only a position, so where most art has moved, art wins. */
  private matchNamed(ref: FrameRef, areRenumbered: boolean): Match {
    const named = this.finder.exactly(ref);
    const others = this.renamedTo(ref);
    if (others.length > 0 && (areRenumbered || named === undefined)) {
      return this.to(ref, this.nearest(others, ref), 'same');
    }
    const isDoubtful = (areRenumbered || ref.seenIn !== undefined) && !this.isInPlace(ref);
    return this.to(ref, isDoubtful ? undefined : named, 'same');
  }

  /** The frames that have the art of a reference whose name has lost it. */
  private renamedTo(ref: FrameRef): readonly number[] {
    return this.isInPlace(ref) ? [] : this.candidatesFor(ref);
  }

  /** The frames with its art. If fewer have it than did, they may be only its former twins. */
  private candidatesFor(ref: FrameRef): readonly number[] {
    const twins = this.finder.withPixels(ref.pixels);
    return twins.length < (ref.twins ?? 1) ? [] : twins;
  }

  private to(ref: FrameRef, index: number | undefined, how: Match['how']): Match {
    if (index === undefined) return { ref: { ...ref, seenIn: this.seenIn(ref) }, how: 'misfit' };
    return { ref: this.finder.refTo(this.frameAt(index)), how };
  }

  private matchPlaced(ref: FrameRef, shift: Point | undefined): Match {
    const { finder } = this;
    const seenIn = this.seenIn(ref);
    const to = (index: number | undefined, how: Match['how']): Match => this.to(ref, index, how);
    const exact = finder.exactly(ref);
    const expected = {
      ...placeOf(ref),
      nth: ref.nth,
      x: ref.x + (shift?.x ?? 0),
      y: ref.y + (shift?.y ?? 0),
    };
    const there = finder.exactly(expected);
    const isSameImage = this.isSameImage(seenIn);
    if (this.hasArtOf(ref, there) && !(isSameImage && this.holdsItsArt(ref)))
      return to(there, 'same');
    if (this.isInPlace(ref)) return to(exact, 'same');

    const twins = this.candidatesFor(ref);
    // A merge in git can leave a line that is older than the file's stamp.
    if (isSameImage && (this.isRecut || exact === undefined || twins.length === 0)) {
      return exact === undefined ? this.matchUnfound(ref) : to(exact, 'same');
    }

    const similar = finder.find(expected);
    const isSameLayout = hasSameLayout(seenIn, this.found);
    // Among neighbours that have stayed, a frame shows whatever the artist has put in its place.
    const isRepainted = isSameLayout && shift?.x === 0 && shift.y === 0;
    if (twins.length > 0 && !(isRepainted && similar !== undefined)) {
      return to(this.nearest(twins, expected), 'same');
    }
    // The first release kept no hashes.
    if (ref.pixels === undefined) return to(similar, 'changed');
    const isOthersArt = this.knownArt.has(this.found.frames[similar ?? -1]?.pixels ?? '');
    const isPlaceSure = shift !== undefined || (isSameLayout && !isOthersArt);
    return to(isPlaceSure && ref.seenIn === undefined ? similar : undefined, 'changed');
  }

  /** The image is the same, and no frame has this rectangle any more. */
  private matchUnfound(ref: FrameRef): Match {
    if (this.hasAtlas()) return this.to(ref, this.finder.find(ref), 'changed');
    const successor = this.isRecut ? this.finder.findArt(ref) : undefined;
    const image = this.found.images[ref.page];
    return successor === undefined && image && liesWithin(ref, image)
      ? { ref: { ...ref, seenIn: undefined }, how: 'pinned' }
      : this.to(ref, successor, 'changed');
  }

  /** The first release kept no stamp, and its rectangles are taken to be for the image as it is. */
  private isSameImage(stamp: string): boolean {
    return stamp === UNKNOWN_IMAGE || isStampOf(stamp, this.found);
  }

  private holdsItsArt(ref: FrameRef): boolean {
    return this.finder.within(ref).some((index) => this.hasArtOf(ref, index));
  }

  private isInPlace(ref: FrameRef): boolean {
    const exact = this.finder.exactly(ref);
    return ref.pixels === undefined ? exact !== undefined : this.hasArtOf(ref, exact);
  }

  private hasArtOf({ pixels }: FrameRef, index: number | undefined): boolean {
    return pixels !== undefined && this.found.frames[index ?? -1]?.pixels === pixels;
  }

  /** The move that at least half of the frames have made, which may be none at all. */
  private commonShift(refs: readonly FrameRef[]): Point | undefined {
    const distinct = new Map(refs.map((ref) => [`${ref.x},${ref.y}`, ref]));
    const voters = [...distinct.values()].slice(0, MOST_VOTERS);
    const votes = new Map<string, Point & { count: number }>();
    for (const ref of voters) {
      const places = this.isInPlace(ref)
        ? this.finder.withPixels(ref.pixels)
        : this.candidatesFor(ref);
      for (const index of places.slice(0, MOST_TWINS)) {
        const [x, y] = [this.frameAt(index).x - ref.x, this.frameAt(index).y - ref.y];
        votes.set(`${x},${y}`, { x, y, count: (votes.get(`${x},${y}`)?.count ?? 0) + 1 });
      }
    }
    const [best] = [...votes.values()].sort(
      (a, b) => b.count - a.count || Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
    );
    return best && best.count >= Math.max(voters.length / 2, 2) ? best : undefined;
  }

  private nearest(indexes: readonly number[], { x, y }: Point): number {
    const distance = (index: number): number =>
      Math.hypot(this.frameAt(index).x - x, this.frameAt(index).y - y);
    return indexes.slice(0, MOST_TWINS).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  }

  private hasAtlas(): boolean {
    return ['atlas', 'savedAtlas', 'frames'].includes(this.found.source);
  }

  private frameAt(index: number): FoundFrame {
    return this.found.frames[index]!;
  }
}
