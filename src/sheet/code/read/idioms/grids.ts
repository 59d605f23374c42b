// Grids by their frame size or their counts: `frameWidth: 32`, `hframes = 4`, `newGrid(32, 32, …)`.

import { LIMITS } from '../../../limits';
import type { CodeGrid } from '../../Reading';
import { holdsStatements, nameOf, spanOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Evaluation, IMAGE_SIDE, isShareOfImage } from '../values/Evaluation';
import { numberIn, plainKey, Fields } from './Fields';
import { nameIn, recordsIn } from './records';
import type { WrittenGrid } from './Written';

const CELL = /^(?:frame|sprite|tile|cell)(?:width|w)$/;
const GRID_KEY = /(?:frame|sprite|tile|cell)_?w|[hv]frames|slice[xy]|region_size/i;
/** Calls that take an image and then the size of a cell. */
const SPLITS =
  /^(?:split|spritesheet|newgrid|imagegrid|generatequads|(?:load|create|new)?(?:sprite|tile)(?:sheet|set))$/i;

export function gridsIn(list: Node, text: Text): WrittenGrid[] {
  const hasKey = list.items.some((item) => item.kind === 'binding' && GRID_KEY.test(nameOf(item)));
  if (hasKey) return recordsIn(list, text).flatMap((fields) => gridInFields(fields, list) ?? []);
  if (list.kind === 'list') return gridOfFrames(list, text);
  if (list.kind !== 'call' || !SPLITS.test(nameOf(list).replaceAll('_', ''))) return [];

  const numbers = list.items.map((item) => numberIn(item, text));
  const at = numbers.findIndex((number) => number !== undefined);
  const [width, height, ...more] = numbers.slice(at);
  if (at < 0 || width === undefined || height === undefined) return [];
  if (nameOf(list) === 'ImageGrid') {
    const grid = { counts: { rows: width, columns: height } };
    return [{ node: list, grid, image: list.items[0], certainty: 'certain' }];
  }
  const isAnim8 = /newGrid/.test(nameOf(list));
  const isEngine = isAnim8 || /^(?:split|spritesheet)$/.test(nameOf(list));
  // A project's own class may take a rectangle, or counts.
  if (!isEngine && (more.some((each) => each !== undefined) || Math.min(width, height) < 8))
    return [];
  const [margin = 0, spacing = 0] = isAnim8
    ? [(more[2] ?? 0) + (more[4] ?? 0), more[4]]
    : more.slice(1);
  const image = isAnim8 ? list.items[2] : (list.items[at - 1] ?? list.head?.head);
  const grid = { ...gridOfSize(width, height), margin, spacing };
  const key = list.items[0]?.kind === 'string' && at > 1 ? list.items[0].text : undefined;
  return [{ node: list, grid, image, name: key, certainty: isEngine ? 'certain' : 'possible' }];
}

/** A plain size is a frame's where the keys say so: `frames: { width, height }`, `{ width, height, animations }`. */
function gridOfFrames(list: Node, text: Text): WrittenGrid[] {
  const fields = new Fields(text, list.items.slice(0, 16));
  if (!fields.get('width') || fields.get('x', 'sx', 'left')) return [];
  const isNamed =
    list.parent?.kind === 'binding' &&
    /^(?:frames|frameSize|tileSize|cell)$/.test(nameOf(list.parent));
  const [width, height, margin = 0, spacing = 0] = ['width', 'height', 'margin', 'spacing'].map(
    (key) => fields.number(key),
  );
  if (!width || !height || !(isNamed || fields.get('animations', 'anims', 'frames', 'spacing')))
    return [];
  const span = spanOf([fields.get('width')!, fields.get('height')!]);
  const grid = { ...gridOfSize(width, height), margin, spacing };
  return [
    {
      node: list,
      span,
      grid,
      certainty: isNamed ? 'likely' : 'possible',
      name: nameIn(fields),
      isFallback: !isNamed,
    },
  ];
}

/** A side that is a share of the image's becomes a count. */
export function gridOfSize(width: number, height: number): CodeGrid {
  const countOf = (side: number): number =>
    isShareOfImage(side) ? Math.round(IMAGE_SIDE / side) : 0;
  const [columns, rows] = [countOf(width), countOf(height)];
  return {
    ...(!(columns && rows) && { cell: { width: columns ? 0 : width, height: rows ? 0 : height } }),
    ...(columns + rows > 0 && { counts: { columns, rows } }),
  };
}

function gridInFields(fields: Fields, list: Node): WrittenGrid | undefined {
  const counts = [fields.get('hframes', 'slicex'), fields.get('vframes', 'slicey')];
  const widthField = fields.find(CELL);
  const heightField =
    widthField &&
    fields.get(plainKey(widthField).replace(/w(idth)?$/, (_, long) => (long ? 'height' : 'h')));
  const tiles = fields.get('textureregionsize');
  const parts = [...counts, widthField, heightField, tiles].filter((each) => each !== undefined);
  if (parts.length === 0 || (widthField && fields.get('x', 'sx'))) return undefined;

  const numberOf = (field?: Node): number | undefined => field && fields.number(plainKey(field));
  const [columns = 1, rows = 1] = counts.map(numberOf);
  const [width = 0, height = holdsStatements(list) ? 0 : width] = tiles
    ? tiles.items[0]!.items.map(({ value }) => value)
    : [widthField, heightField].map(numberOf);
  if (columns * rows <= 1 && !(width >= 1 && height >= 1)) return undefined;
  const isLoose = holdsStatements(list);
  const size = columns * rows > 1 ? { counts: { columns, rows } } : gridOfSize(width, height);
  // A window has a frame too.
  if (isLoose && size.cell && Math.max(size.cell.width, size.cell.height) > 256) return undefined;
  const call = list.parent?.kind === 'call' ? list.parent : undefined;
  const key =
    call?.items[0]?.kind === 'string' && call.items.length > 2 ? call.items[0].text : undefined;
  const isEngine = columns * rows > 1 || tiles !== undefined || nameOf(call) === 'spritesheet';
  return {
    node: isLoose ? parts[0]! : (call ?? list),
    span: isLoose || list.text === '[' || list.text === '<' ? spanOf(parts) : undefined,
    grid: { ...size, margin: fields.number('margin') ?? 0, spacing: fields.number('spacing') ?? 0 },
    certainty: isEngine ? 'certain' : isLoose ? 'possible' : 'likely',
    image: isLoose ? parts[0]!.head?.head : isEngine ? call?.items[1] : undefined,
    isFallback: isLoose && !isEngine,
    name: key ?? nameIn(fields),
  };
}

/** anim8's `grid('1-4', 2)`: ranges of columns and of rows, counted from 1. */
export function anim8CellsIn(
  call: Node,
  grids: ReadonlyMap<Node, WrittenGrid>,
  text: Text,
): WrittenGrid[] {
  if (text.language !== 'lua' || call.kind !== 'call' || call.items.length % 2 !== 0) return [];
  const receiver = nameOf(call) === 'getFrames' ? call.head?.head : call.head;
  const whole = receiver && grids.get(new Evaluation(text, new Map(), 0).resolve(receiver));
  if (!whole) return [];
  const ranges = call.items.map((item) => {
    const [from = NaN, to = from] =
      item.kind === 'string' ? item.text.split('-').map(Number) : [numberIn(item, text)];
    return rangeOf(from - 1, to - 1).slice(0, 100);
  });
  const cells = ranges.flatMap((columns, at) =>
    at % 2 ? [] : ranges[at + 1]!.flatMap((row) => columns.map((column) => ({ column, row }))),
  );
  return cells.length > 0 ? [{ ...whole, node: call, grid: { ...whole.grid, cells } }] : [];
}

/** Both ends count, and it may run backwards. A range past the limit on frames is cut just past it. */
export function rangeOf(from: number, to: number): number[] {
  const length = Math.min(Math.floor(Math.abs(to - from)) + 1, LIMITS.frames + 1);
  return Array.from({ length }, (_, step) => from + step * Math.sign(to - from));
}
