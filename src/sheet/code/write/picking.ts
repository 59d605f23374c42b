import type { CodePlace, Span } from '../Reading';
import { rewrite, type TextEdit } from '../rewrite';

/** Whether a picked frame could replace its numbers, at least one of the same size. */
export function canBeMoved(place: CodePlace): boolean {
  const [frame] = place.frames;
  return !!frame && !!rewrite(place, { ...frame, x: frame.x + 1, y: frame.y + 1 });
}

/** The place that a followed span stands for. Places may share a start, and an edit may move one end. */
export function placeFor(
  places: readonly CodePlace[],
  { start, end }: Span,
): CodePlace | undefined {
  const near = places.filter((place) => place.start === start || place.end === end);
  return near.length === 1
    ? near[0]
    : near.find((place) => place.start === start && place.end === end);
}

/**
 * Where a span is after edits, each of which is for the text that the one before left. `text` is
 * what it held. Undefined once it has been deleted.
 */
export function followSpan(span: Span, text: string, edits: readonly TextEdit[]): Span | undefined {
  let { start, end } = span;
  for (const edit of edits) {
    const growth = edit.text.length - (edit.end - edit.start);
    if (edit.start >= end) continue;
    if (edit.end <= start) [start, end] = [start + growth, end + growth];
    else if (edit.start <= start && edit.end >= end) {
      // A formatter, or a change on disk, replaces whole lines.
      const at = edit.text.indexOf(text);
      if (at < 0 || at !== edit.text.lastIndexOf(text)) return undefined;
      [start, end] = [edit.start + at, edit.start + at + text.length];
    } else [start, end] = [Math.min(start, edit.start), Math.max(end, edit.end) + growth];
  }
  return { start, end };
}
