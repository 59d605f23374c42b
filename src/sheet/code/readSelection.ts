import type { Size } from '../../domain/geometry';
import { LIMITS } from '../limits';
import type { Grid } from '../pixels';
import { framesOn } from './framesOn';
import { PhaserGrid } from './PhaserGrid';
import { placesIn } from './read/placesIn';
import { languageOf } from './read/syntax/languages';
import { contains } from './read/syntax/Node';
import { Text } from './read/Text';
import type { CodePlace, FoundRectangle, Reading, Span } from './Reading';

export interface Selection {
  readonly text: string;
  /** The file that it was made in, for its constants and helpers. */
  readonly file?: { readonly name: string; readonly text: string; readonly spans: readonly Span[] };
}

export interface SelectedRectangles {
  readonly rectangles: FoundRectangle[];
  /** A sentence on what looked like a rectangle and was not taken; empty if nothing was. */
  readonly skipped: string;
}

const COMMENT_MARK = /\/[/*]+|\*\/|<!--|--+>?|#/g;

/**
 * The rectangles written in some code, in order. Phaser's frame indexes count in `grid` where the
 * text gives no frame size. Throws if there are more than a sheet may have frames.
 */
export function readSelection(
  { text, file }: Selection,
  image?: Size,
  grid?: Grid,
): SelectedRectangles {
  const sheetGrid = grid && image && PhaserGrid.matching(grid, image);
  const { cell, margin, spacing } = sheetGrid ?? {};
  const read = (content: string): SelectedRectangles => {
    const parsed = new Text(content, 'plain');
    return describe(placesIn(parsed, cell && { cell, margin, spacing }), parsed, image);
  };
  const alone = read(text);
  const language = file && languageOf(file.name);
  if (language && language !== 'plain') {
    const parsed = new Text(file.text, language, file.name);
    const { places, skipped } = placesIn(parsed);
    const isSelected = (span: Span): boolean =>
      file.spans.some((selected) => contains(selected, span));
    const inFile = describe(
      { places: places.filter(isSelected), skipped: skipped.filter(isSelected) },
      parsed,
      image,
    );
    if (inFile.rectangles.length >= Math.max(1, alone.rectangles.length)) return inFile;
  }
  // Comments are read only if the code itself has no rectangle.
  if (alone.rectangles.length > 0) return alone;
  const inComments = read(text.replace(COMMENT_MARK, (mark) => ' '.repeat(mark.length)));
  return inComments.rectangles.length > 0 ? inComments : alone;
}

function describe(
  { places, skipped }: Omit<Reading, 'loads'>,
  text: Text,
  image: Size | undefined,
): SelectedRectangles {
  // A whole grid counts only where the code names no rectangle or cell.
  const isWhole = ({ grid }: CodePlace): boolean =>
    Boolean(
      grid && !grid.indexes && !grid.cells && grid.first === undefined && grid.row === undefined,
    );
  const rectangles: FoundRectangle[] = [];
  for (const place of places.every(isWhole) ? places : places.filter((each) => !isWhole(each))) {
    if (rectangles.push(...framesOn(place, image)) > LIMITS.frames) {
      throw new Error(`The selection holds more than ${LIMITS.frames} rectangles.`);
    }
  }
  const [first] = skipped;
  const more = skipped.length > 1 ? `, and ${skipped.length - 1} more` : '';
  return {
    rectangles,
    skipped: first ? `Skipped ${text.quote(first)} because ${first.reason}${more}.` : '',
  };
}
