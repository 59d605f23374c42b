import * as v from 'valibot';
import {
  check,
  fields,
  finiteNumber,
  listOf,
  oneOf,
  text,
  wholeNumberIn,
  yesOrNo,
} from '../../../protocol/schemas';
import { colour, duration, grid, length, offset, point } from '../../../protocol/sheetSchemas';
import type { Corrections, FrameEdit } from '../../../sheet/document/corrections';
import { FORMAT_VERSION } from '../../../sheet/document/writeCorrections';
import { LIMITS } from '../../../sheet/limits';
import { ATLAS_LIMITS } from '../../../sheet/sources/atlas/atlas';
import { isObject, parseJson } from '../../../sheet/sources/atlas/parseJson';

const limited = <Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input[], Output[]> =>
  v.pipe(listOf(item), v.maxLength(2 * LIMITS.frames, `at most ${2 * LIMITS.frames} entries`));

const page = v.optional(wholeNumberIn(0, ATLAS_LIMITS.pages), 0);
// An atlas's blank frame can have no size.
const refFields = {
  ...{ x: offset, y: offset, width: offset, height: offset, page },
  name: v.optional(text),
  pixels: v.optional(text),
  twins: v.optional(wholeNumberIn(2)),
  nth: v.optional(wholeNumberIn(0)),
  seenIn: v.optional(text),
};
const ref = fields(refFields);
// Art that moves can carry a correction off the image, where it is flagged.
const position = wholeNumberIn(-2 * LIMITS.side, 2 * LIMITS.side);

const madeFrame = fields({
  ...{ x: position, y: position, width: length, height: length, page, origin: point },
  removed: v.optional(yesOrNo),
  cutsSprite: v.optional(yesOrNo),
  replaces: v.optional(limited(ref), []),
  over: v.optional(ref),
});

const animation = v.pipe(
  fields({
    name: v.pipe(text, v.nonEmpty('a name')),
    order: v.optional(wholeNumberIn(0), 0),
    tag: v.optional(text),
    tagFrames: v.optional(text),
    duration: v.optional(duration),
    steps: v.optional(
      limited(fields({ ...refFields, x: position, y: position, duration: v.optional(duration) })),
    ),
  }),
  v.check(({ steps, tag }) => (steps ?? tag) !== undefined, 'an animation with "steps" or a "tag"'),
);

const erasure = fields({
  ...{ x: position, y: position, page },
  colour: v.optional(colour),
  everywhere: v.optional(yesOrNo),
  over: v.optional(ref),
});

const CUT_FRAME = "a list of x, y, width, height and the origin's x and y";
const part = v.unknown();
// The numbers are checked under their names, so that a message can say which is wrong.
const cutFrame = v.pipe(
  v.strictTuple([part, part, part, part, part, part], CUT_FRAME),
  v.transform(([x, y, width, height, left, top]): unknown => ({
    ...{ x, y, width, height },
    origin: { x: left, y: top },
  })),
  fields({
    ...{ x: offset, y: offset, width: length, height: length },
    origin: fields({ x: finiteNumber, y: finiteNumber }),
  }),
);
const chosenCut = fields({
  image: text,
  frames: v.pipe(
    listOf(cutFrame),
    v.nonEmpty('at least one frame'),
    v.maxLength(LIMITS.frames, `at most ${LIMITS.frames} frames`),
  ),
});

/** media/corrections.schema.json says the same to an editor. */
const file = fields({
  $schema: v.optional(text),
  version: v.literal(FORMAT_VERSION, String(FORMAT_VERSION)),
  image: v.optional(text),
  faces: v.optional(oneOf(['left', 'right']), 'right'),
  grid: v.optional(grid),
  cut: v.optional(chosenCut),
  background: v.optional(v.pipe(listOf(colour), v.maxLength(32, 'at most 32 colours'))),
  layers: v.optional(limited(fields({ path: text, shown: yesOrNo }))),
  erased: v.optional(limited(erasure), []),
  frames: v.optional(limited(madeFrame), []),
  removed: v.optional(limited(ref), []),
  deletedTags: v.optional(limited(text), []),
  animations: v.optional(limited(animation), []),
});

/** Reads the text of a `.sidecade` file, or throws the cause. */
export function readCorrections(contents: string): Corrections {
  if (contents.includes('\0') || contents.includes('\uFFFD')) {
    throw new Error('The file is not UTF-8 text. Save it as UTF-8.');
  }
  if (contents.trim() === '') throw new Error('The file is empty.');
  if (/^(<{7}|>{7})( |\r|$)/m.test(contents))
    throw new Error(
      'The file has an unresolved merge conflict, which Sheet: Keep Both Sides can resolve.',
    );
  const { value, problem } = parseJson(contents.replace(/^\uFEFF+/, ''), []);
  if (isObject(value) && typeof value.version === 'number' && value.version > FORMAT_VERSION) {
    throw new Error(`A newer Sidecade wrote it, in format ${value.version}. Update Sidecade.`);
  }
  if (problem) throw new Error(problem.message);
  const { image, faces, grid, cut, background, layers, erased, deletedTags, ...lists } = check(
    file,
    value,
    'The file',
    'In the file,',
  );

  const made = lists.frames.map(({ removed, cutsSprite, replaces, over, ...frame }): FrameEdit => ({
    ...{ replaces, frame, over },
    wasClean: !cutsSprite,
    isRemoved: removed,
  }));
  const names = new Set<string>();
  const animations = lists.animations.map(({ tagFrames, ...own }) => {
    // Git merges two additions of one name without a conflict if they lie apart.
    let { name } = own;
    while (names.has(name)) name += ' 2';
    names.add(name);
    return { ...own, name, overrides: tagFrames };
  });
  const edits = [...made, ...lists.removed.map((each) => ({ replaces: [each] }))];
  return { image, faces, grid, cut, background, layers, erased, edits, animations, deletedTags };
}
