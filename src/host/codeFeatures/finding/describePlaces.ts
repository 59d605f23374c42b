import type { Rectangle } from '../../../domain/geometry';
import { lineFinder } from '../../../sheet/code/find/lineFinder';
import { pathOf } from '../../sheet/sheetFiles';
import type { SourceFile } from '../SourceFile';

/** As `code.find` gives it. Lines and columns count from 1, and the end is past the last character. */
export interface PlaceResult {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly name?: string;
  readonly image?: string;
  readonly frames: readonly Rectangle[];
}

export function describePlaces({ text, places }: SourceFile): PlaceResult[] {
  const spotAt = lineFinder(text);
  return places.map((place) => {
    const end = spotAt(place.end);
    const name = place.name ?? place.group?.name;
    return {
      ...spotAt(place.start),
      endLine: end.line,
      endColumn: end.column,
      ...(name !== undefined && { name }),
      ...(place.image && { image: pathOf(place.image) }),
      frames: place.frames.map(({ x, y, width, height }) => ({ x, y, width, height })),
    };
  });
}
