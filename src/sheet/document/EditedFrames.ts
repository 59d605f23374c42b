import { liesWithin, sameRectangle, sharedArea } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { checkRectangle } from '../code/checkRectangle';
import type { FoundFrame, FoundSheet } from '../FoundSheet';
import { describeRectangle, keyOf, placeOf } from './corrections';
import type { Flag, FrameEdit, FrameRef, Place } from './corrections';
import { coveredFrames, type Kept } from './coveredFrames';
import { append, FrameFinder } from './FrameFinder';
import { findSlot, inReadingOrder } from './readingOrder';

export const REMOVED = -1;

/** The found frames with the user's edits applied. Only one pass goes over all of the frames. */
export class EditedFrames {
  readonly frames: FoundFrame[] = [];
  readonly removed: { frame: Frame; edit: FrameEdit }[] = [];
  /** The edit that created each drawn, adjusted, split or merged frame. */
  readonly editOf = new Map<Frame, FrameEdit>();
  /** The edits that no longer fit the image, each with its warning. */
  readonly misfits = new Map<FrameEdit, Flag>();
  private readonly finder: FrameFinder;
  private readonly madeFinder: FrameFinder;
  /** By found index: the frames in its place, and the drawn ones that stand before or after it. */
  private readonly replacements = new Map<number, Frame[]>();
  private readonly before = new Map<number, Frame[]>();
  private readonly after = new Map<number, Frame[]>();
  /** By its rectangle, what was made of each replaced frame that is no longer found. */
  private readonly madeOfLost = new Map<string, Frame[]>();
  private readonly kept: Kept[] = [];
  private readonly drawn = new Set<Frame>();
  private readonly joinsRow = new Set<Frame>();
  private readonly indexOfFound: Int32Array;
  private readonly indexOfMade = new Map<Frame, number>();

  /** The frames of `steps` stay in the list, whatever rectangles lie over them. */
  constructor(
    private readonly found: FoundSheet,
    edits: readonly FrameEdit[],
    steps: readonly FrameRef[] = [],
  ) {
    this.finder = FrameFinder.of(found.frames);
    this.madeFinder = FrameFinder.of(edits.flatMap((edit) => this.apply(edit) ?? []));
    if (this.kept.length > 0) this.replaceCovered(steps);
    const keptFrames = new Set(this.kept.map(({ frame }) => frame));
    for (const frame of this.drawn) this.place(frame, keptFrames.has(frame));
    this.removed.sort((a, b) => inReadingOrder(a.frame, b.frame));
    this.indexOfFound = new Int32Array(found.frames.length).fill(REMOVED);
    const isTouched = new Uint8Array(found.frames.length);
    for (const lists of [this.replacements, this.before, this.after]) {
      for (const index of lists.keys()) isTouched[index] = 1;
    }
    found.frames.forEach((frame, index) => {
      if (isTouched[index]) this.addAround(index);
      else this.indexOfFound[index] = this.frames.push(frame) - 1;
    });
  }

  /** The index of the frame that is meant, `REMOVED`, or undefined if there is none just there. */
  exactly(ref: FrameRef): number | undefined {
    const made = this.madeAt(ref);
    // Only a found frame has `pixels`.
    if (made && ref.pixels === undefined) return this.indexOfMade.get(made) ?? REMOVED;
    const found = this.finder.exactly(ref);
    if (found !== undefined) return this.indexOfFound[found];
    const frames = this.madeOfLost.get(keyOf(ref))?.sort(inReadingOrder) ?? (made && [made]);
    return frames && (this.indexOfMade.get(frames[0]!) ?? REMOVED);
  }

  /** As `exactly`, or else the frame that lies in much the same place. */
  find(ref: FrameRef): number | undefined {
    const index = this.exactly(ref) ?? this.findMade(ref);
    if (index !== undefined) return index;
    const { finder } = this;
    const found = ref.seenIn === undefined ? finder.findArt(ref) : finder.find(ref);
    return this.indexOfFound[found ?? -1];
  }

  /** What has become of a found frame in an animation. A detected row also takes in drawn frames. */
  stepsFor(foundIndex: number, isRow: boolean): number[] {
    const drawn = (side: Map<number, Frame[]>): Frame[] =>
      isRow ? (side.get(foundIndex) ?? []).filter((frame) => this.joinsRow.has(frame)) : [];
    const indexes = (frames: Frame[]): number[] =>
      frames.map((each) => this.indexOfMade.get(each)!);
    const replaced = this.replacements.get(foundIndex);
    const own = replaced ? indexes(replaced) : [this.indexOfFound[foundIndex]!];
    return [...indexes(drawn(this.before)), ...own, ...indexes(drawn(this.after))];
  }

  /** The new index of a found frame that no edit has touched, or else -1. */
  untouched(foundIndex: number): number {
    const index = this.indexOfFound[foundIndex]!;
    const hasNeighbour =
      this.joinsRow.size > 0 && (this.before.has(foundIndex) || this.after.has(foundIndex));
    return !hasNeighbour && this.frames[index] === this.found.frames[foundIndex] ? index : -1;
  }

  private madeAt(ref: FrameRef): Frame | undefined {
    return this.madeFinder
      .at(ref)
      .map((index) => this.madeFinder.frames[index]!)
      .find(({ name }) => name === ref.name);
  }

  private findMade(ref: FrameRef): number | undefined {
    const made = this.madeFinder.frames[this.madeFinder.find(placeOf(ref)) ?? -1];
    return made && (this.indexOfMade.get(made) ?? REMOVED);
  }

  private addAround(index: number): void {
    const add = (frames: readonly Frame[]): void => {
      for (const frame of frames) {
        if (!this.indexOfMade.has(frame)) this.indexOfMade.set(frame, this.frames.push(frame) - 1);
      }
    };
    const replaced = this.replacements.get(index);
    add(this.before.get(index)?.sort(inReadingOrder) ?? []);
    if (replaced) add(replaced.sort(inReadingOrder));
    this.indexOfFound[index] = replaced
      ? (this.indexOfMade.get(replaced[0]!) ?? REMOVED)
      : this.frames.push(this.found.frames[index]!) - 1;
    add(this.after.get(index)?.sort(inReadingOrder) ?? []);
  }

  /** Returns the frame that the edit makes, also if that has been removed. */
  private apply(edit: FrameEdit): Frame | undefined {
    const { frame: drawn, replaces } = edit;
    const isRemoval = !drawn || edit.isRemoved === true;
    const lost = replaces.find(({ seenIn }) => seenIn !== undefined);
    if (lost && isRemoval) {
      this.flag(edit, lost, 'The frame that you removed has changed, or is no longer there.');
      return undefined;
    }
    const image = drawn && this.found.images[drawn.page];
    if (drawn && !(image && liesWithin(drawn, image))) {
      this.flag(edit, drawn, 'It leaves the image.');
      return undefined;
    }
    if (lost) this.flag(edit, drawn ?? lost, 'The frame it replaced is no longer there.');
    if (drawn && !isRemoval && edit.over?.seenIn)
      this.flag(edit, drawn, 'The art under it has changed.');

    const indexes = replaces.map((ref) =>
      ref.seenIn === undefined ? this.finder.exactly(ref) : this.finder.find(ref),
    );
    const replaced = indexes.filter((index) => index !== undefined);
    const made = drawn && this.make(edit, drawn, this.found.frames[replaced[0] ?? -1]);
    const shown = isRemoval ? undefined : made;
    for (const index of replaced) replace(this.replacements, index, shown);
    // The slicer has come to cut this part of the image in another way.
    const unfound = replaces.filter(({ seenIn }, at) => !seenIn && indexes[at] === undefined);
    for (const ref of unfound) replace(this.madeOfLost, keyOf(ref), shown);
    if (unfound.length > 0)
      this.kept.push({ places: made ? [made, ...unfound] : unfound, frame: shown });
    if (isRemoval) {
      const first = replaces[0] && {
        ...this.finder.frameFrom(replaces[0]),
        name: replaces[0].name,
      };
      const frame = made ?? first;
      if (frame) this.removed.push({ frame, edit });
    } else if (made) {
      this.editOf.set(made, edit);
      if (replaced.length === 0) this.drawn.add(made);
    }
    return made;
  }

  private make(edit: FrameEdit, drawn: NonNullable<FrameEdit['frame']>, first?: Frame): Frame {
    const { name, duration, rotation } = first ?? {};
    const made = {
      ...this.finder.frameFrom(drawn),
      origin: drawn.origin,
      ...(name !== undefined && { name }),
      ...(duration !== undefined && { duration }),
      ...(rotation && { rotation }),
      ...(first?.untrimmed && sameRectangle(first, drawn) && { untrimmed: first.untrimmed }),
    };
    const { frames, images } = this.found;
    const finding = edit.wasClean && !edit.isRemoved && checkRectangle(made, frames, images);
    if (finding) this.flag(edit, made, finding.problem);
    return made;
  }

  private replaceCovered(steps: readonly FrameRef[]): void {
    const ofFound = steps.filter((step) => step.pixels !== undefined || !this.madeAt(step));
    const used = new Set(ofFound.map((step) => this.finder.exactly(step)));
    for (const [index, frames] of coveredFrames(this.kept, this.finder)) {
      if (used.has(index) || this.replacements.has(index)) continue;
      this.replacements.set(index, frames);
      for (const frame of frames) this.drawn.delete(frame);
    }
  }

  private place(frame: Frame, isKept: boolean): void {
    const { finder } = this;
    const { index, side, isInRow } = findSlot(frame, finder);
    append(this[side], index, frame);
    const hasArtInFrame = (each: number): boolean =>
      sharedArea(finder.frames[each]!.ink ?? finder.frames[each]!, frame) > 0;
    // A second rectangle round a sprite that has one would play it twice, and so would a piece of it.
    const sprites = isKept ? finder.touching(frame).filter(hasArtInFrame) : finder.within(frame);
    if (isInRow && sprites.every((each) => this.replacements.has(each))) this.joinsRow.add(frame);
  }

  private flag(edit: FrameEdit, rectangle: Place, problem: string): void {
    const text = `Your correction at ${describeRectangle(rectangle)} no longer fits. ${problem}`;
    this.misfits.set(edit, { text, rectangle });
  }
}

/** Without a frame, it only notes that nothing takes the place. */
function replace<Key>(lists: Map<Key, Frame[]>, key: Key, frame: Frame | undefined): void {
  if (frame) append(lists, key, frame);
  else if (!lists.has(key)) lists.set(key, []);
}
