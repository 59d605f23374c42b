// Rectangles in named fields: `{ x: 241, … }`, `clip.x = 241`, `<XPos>241</XPos>`.

import { holdsStatements, isChange, nameOf, spanOf, valueOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Fields, pairOf, plainKey } from './Fields';
import type { WrittenRectangle } from './Written';

const IN_IMAGE = '(?:s|src|source|sheet|spritesheet|tex|texture|clip|crop|atlas)';
const OF_FRAME = '(?:sprite|frame|img|image|tile|start|offset|pos|position|coord|size|pixels?|px)';

/** A field's spellings: those that name the image, the plain ones, and the others. */
function spellings(names: string): RegExp[] {
  const suffix = '(?:pos|position|coord|offset|start|size)?';
  return [IN_IMAGE, '', OF_FRAME].map((prefix) => new RegExp(`^${prefix}(?:${names})${suffix}$`));
}

const [X, Y] = [spellings('x|left|x1|u'), spellings('y|top|y1|v')];
/** Likeliest on the image first, with the level in `spellings`. Beside spriteX, x is on the screen. */
const CORNERS = [
  [0, X[0]!, Y[0]!],
  [2, /^(?:sprite|image|img)x$/, /^(?:sprite|image|img)y$/],
  [1, X[1]!, Y[1]!],
  [2, X[2]!, Y[2]!],
] as const;
const [WIDTH, HEIGHT] = [spellings('w|width'), spellings('h|height')];
const SIZE = /^(?:src|source|frame|sprite)?size$/;
const ANY_CORNER = /x|^u$|left|pos|location|origin|offset/i;

/** The bindings of a list that belong together: by their object, until a key is repeated. */
export function recordsIn(list: Node, text: Text): Fields[] {
  const records: Fields[] = [];
  const open = new Map<string, Fields>();
  for (const item of list.items) {
    if (item.kind !== 'binding' || isChange(item)) continue;
    const object = item.head?.head ? text.quote(item.head.head) : '';
    let record = open.get(object);
    if (!record || record.byKey.has(plainKey(item))) {
      records.push((record = new Fields(text)));
      open.set(object, record);
    }
    record.add(item);
  }
  return records;
}

export function rectanglesInFields(list: Node, text: Text): WrittenRectangle[] {
  if (!list.items.some((item) => item.kind === 'binding' && ANY_CORNER.test(nameOf(item))))
    return [];
  const records = recordsIn(list, text);
  return records.flatMap((fields): WrittenRectangle[] => {
    const { level, xy } = cornerIn(fields);
    const [cornerField, sizeField] = [
      fields.find(/^(?:src|source|sprite)?(?:position|pos|xy|location)$/) ?? fields.get('origin'),
      fields.find(SIZE),
    ];
    const pair = pairOf(sizeField);
    const corner = xy ?? (pair && pairOf(cornerField));
    // Alone, frameX mostly counts cells.
    if (!corner || (level === 2 && /^(?:frame|tile)/.test(plainKey(corner[0]!)))) return [];
    const far = [fields.get('right', 'x2'), fields.get('bottom', 'y2')];
    const own = sizeIn(fields, level) ?? pair;
    const hasCorners = !own && far.every((each) => each);
    const size = own ?? (hasCorners ? (far as Node[]) : inheritedSize(list, text));
    if (!size) return [];

    const holder = corner[0]!.head?.head;
    // A class's own x and y are its place on the screen.
    if (
      holdsStatements(list) &&
      list.parent &&
      level > 0 &&
      !/^(?:sprite|image|img)/.test(plainKey(corner[0]!)) &&
      (!holder || /^(?:this|self)$/.test(holder.text)) &&
      !text.isSelection
    )
      return [];
    // So are a control's Location and Size.
    if (level < 0 && holdsStatements(list) && plainKey(cornerField!) === 'location') return [];
    const parts = [...corner, ...(own || hasCorners ? size : [])].map((part) =>
      part.kind === 'binding' ? part : (part.parent?.parent ?? part),
    );
    const isWhole =
      !holdsStatements(list) &&
      records.length === 1 &&
      !list.items.some((item) => valueOf(item).kind === 'function' || item.kind === 'function');
    return [
      {
        node: isWhole ? list : parts[0]!,
        span: isWhole ? undefined : spanOf(parts),
        numbers: [...corner, ...size].map(valueOf),
        hasCorners,
        details: fields.details(),
        certainty: level === 0 ? 'likely' : undefined,
        holder,
        name: nameIn(fields),
      },
    ];
  });
}

export function nameIn(fields: Fields): string | undefined {
  const value = fields.get('name', 'filename', 'id', 'key', 'n', 'label')?.items[0];
  return value?.kind === 'string' ? value.text : undefined;
}

function cornerIn(fields: Fields): { level: number; xy?: Node[] } {
  for (const [level, ...patterns] of CORNERS) {
    const [x, y] = patterns.map((pattern) => fields.find(pattern));
    if (x && y) return { level, xy: [x, y] };
  }
  return { level: -1 };
}

function sizeIn(fields: Fields, level: number): Node[] | undefined {
  const order = level === 1 ? [1, 2, 0] : [0, 2, 1];
  const at = order.find((each) => fields.find(WIDTH[each]!) && fields.find(HEIGHT[each]!));
  return at === undefined ? undefined : [fields.find(WIDTH[at]!)!, fields.find(HEIGHT[at]!)!];
}

/** A list of frames may give only their corners, and say once how large they are. */
function inheritedSize(record: Node, text: Text): Node[] | undefined {
  let isFrames = false;
  for (let at = record.parent, up = 0; at && up < 5 && !holdsStatements(at); at = at.parent, up++) {
    isFrames ||= at.kind === 'binding' && /frame|anim|sprite/i.test(nameOf(at));
    const near = at.items.length > 64 ? at.items.slice(0, 16) : at.items;
    const fields = isFrames && at.kind === 'list' ? new Fields(text, near) : undefined;
    const size = fields && (sizeIn(fields, 0) ?? pairOf(fields.find(SIZE)));
    if (size) return size;
  }
  return undefined;
}
