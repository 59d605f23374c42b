import type { Rectangle, Size } from '../../domain/geometry';
import { groupBy } from '../slicing/statistics';
import { framesOn } from './framesOn';
import type { CodePlace } from './Reading';

/** A grid or a list of rectangles that the code surely puts on one image. */
export type Statement = Pick<CodePlace, 'frames' | 'grid'>;

const FIRST_CELL = [{ column: 0, row: 0 }];

/** A file's grids and lists, with its rectangles that stand alone as one more list. */
export function statementsIn(places: readonly CodePlace[]): Statement[] {
  const lists = groupBy(
    places.filter(({ grid }) => !grid),
    (place) => place.group ?? (place.frames.length > 1 ? place : 'alone'),
  );
  return [
    ...places.flatMap(({ grid }) => (grid ? { grid, frames: [] } : [])),
    ...lists.map((list) => ({ frames: list.flatMap(({ frames }) => frames) })),
  ];
}

/** The one frame size on which they agree. A grid that is given by its counts depends on the image. */
export function statedSizeOn(statements: readonly Statement[], image: Size): Size | undefined {
  const ofGrids = statements.flatMap(({ grid }) =>
    grid ? framesOn({ frames: [], grid: { ...grid, cells: FIRST_CELL } }, image) : [],
  );
  const ofLists = statements.flatMap(({ frames }) => (isRunOfCells(frames) ? frames[0]! : []));
  const [size, ...others] = [...ofGrids, ...ofLists];
  if (!size || others.some((other) => !isSameSize(other, size))) return undefined;
  // One even row says nothing of a sheet that has other sprites too.
  const isMixed = statements.some(({ frames }) => frames.some((each) => !isCell(each, size)));
  return isMixed && ofGrids.length === 0 ? undefined : { width: size.width, height: size.height };
}

export function isSameSize(a: Size | undefined, b: Size | undefined): boolean {
  return a?.width === b?.width && a?.height === b?.height;
}

function isRunOfCells([first, ...others]: readonly Rectangle[]): boolean {
  return (
    first !== undefined &&
    others.some(({ x, y }) => x !== first.x || y !== first.y) &&
    [first, ...others].every((each) => isCell(each, first))
  );
}

function isCell(rectangle: Rectangle, size: Size): boolean {
  const { x, y, width, height } = rectangle;
  return isSameSize(rectangle, size) && x % width === 0 && y % height === 0;
}
