import type { Rectangle, Size } from '../../../domain/geometry';
import type { Grid } from '../../pixels';
import { PhaserGrid } from '../PhaserGrid';
import { Fields, roundOff, type Details } from './Fields';
import { checkRectangleCount } from './limit';
import type { Entry } from './outline';

export function isFrameNumbersCall({ text, bracket }: Entry): boolean {
  return bracket === '(' && text.endsWith('generateFrameNumbers');
}

/** The cells that Phaser code names by index, in the code's own grid or else in the sheet's. */
export function phaserCellsIn(root: Entry, image: Size, sheetGrid?: Grid): (Rectangle & Details)[] {
  const lists = listsIn(root).map((list) => ({ list, fields: new Fields(list.entries) }));
  const config = lists.find(
    ({ fields }) => fields.number('framewidth') && !fields.get('x'),
  )?.fields;
  const grid = config
    ? configuredGrid(config, image)
    : sheetGrid && PhaserGrid.matching(sheetGrid, image);
  if (!grid) return [];

  const pivot = lists.find(({ fields }) => fields.get('custompivot'))?.fields;
  const [x, y] = [pivot?.number('pivotx'), pivot?.number('pivoty')];
  const shared = x !== undefined &&
    y !== undefined && {
      origin: { x: roundOff(x * grid.cell.width), y: roundOff(y * grid.cell.height) },
    };

  const cells: (Rectangle & Details)[] = [];
  for (const { list, fields } of lists) {
    const index = fields.number('frame');
    if (index !== undefined) {
      checkRectangleCount(cells.length + 1);
      cells.push({ ...grid.cellAt(index), ...fields.details() });
    }
    for (const call of list.entries?.filter(isFrameNumbersCall) ?? []) {
      const indexes = indexesOf(call, grid, cells.length);
      const rate = fields.number('framerate');
      const duration = roundOff(
        rate ? 1000 / rate : (fields.number('duration') ?? 0) / indexes.length,
      );
      for (const each of indexes)
        cells.push({ ...grid.cellAt(each), ...shared, ...(duration > 0 && { duration }) });
    }
  }
  return cells;
}

function listsIn(entry: Entry): Entry[] {
  return entry.entries ? [entry, ...entry.entries.flatMap(listsIn)] : [];
}

function configuredGrid(config: Fields, image: Size): PhaserGrid {
  const width = config.number('framewidth')!;
  const cell = { width, height: config.number('frameheight') ?? width };
  return new PhaserGrid(image, cell, config.number('margin') ?? 0, config.number('spacing') ?? 0);
}

/** A list, or a range, which may run backwards. `earlier` cells count towards the limit. */
function indexesOf(call: Entry, grid: PhaserGrid, earlier: number): number[] {
  const options = new Fields(call.entries?.[1]?.entries);
  const listed = options.get('frames');
  if (listed) {
    const indexes = listed.entries?.flatMap(({ number }) => number ?? []) ?? [];
    checkRectangleCount(earlier + indexes.length);
    return indexes;
  }
  const start = options.number('start') ?? 0;
  const given = options.number('end') ?? -1;
  const end = given === -1 ? grid.count - 1 : given;
  const length = Math.floor(Math.abs(end - start)) + 1;
  checkRectangleCount(earlier + length);
  return Array.from({ length }, (_, step) => start + step * Math.sign(end - start));
}
