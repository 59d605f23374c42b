import type { CodeGrid, CodePlace, Reading, Skipped } from '../Reading';
import { withDetails } from './idioms/details';
import { anim8CellsIn, gridsIn } from './idioms/grids';
import { RECTANGLE_TYPE, rectanglesInList, rectanglesInString, typeOf } from './idioms/numbers';
import { phaserCellsIn } from './idioms/phaserIndexes';
import { rectanglesInFields } from './idioms/records';
import type { WrittenGrid, WrittenRectangle } from './idioms/Written';
import { Images } from './Images';
import { nameFor, withGroups } from './names';
import { outcomesOf, type Outcome } from './outcomes';
import { purposeOf } from './purpose';
import { addTo, holdsStatements, type Node } from './syntax/Node';
import type { Text } from './Text';
import { holderOf, Uses } from './Uses';

const RANKS = { possible: 0, likely: 1, certain: 2 };

/** Applies every idiom to a text. Phaser's indexes count in `sheetGrid` where the text loads none. */
export function placesIn(text: Text, sheetGrid?: CodeGrid): Reading {
  const [images, uses] = [new Images(text), new Uses(text)];
  const found = new Map<Node, CodePlace>();
  /** A call that the helper's own code explains is not read again as four numbers. */
  const explained = new Set<Node>();
  const skipped: Skipped[] = [];

  const take = (written: WrittenRectangle, outcome: Outcome): void => {
    const { node, choices, unknown, frames, grid, slots } = outcome;
    const isOwn = node === written.node;
    const { start, end } = isOwn ? (written.span ?? node) : node;
    const name = (isOwn ? written.name : undefined) ?? nameFor(node, text);
    const later = uses.later(written.holder ?? holderOf(written.node));
    const keyed = later.filter(({ key }) => key !== undefined && key === name);
    const taking = [
      ...uses.around(written.node),
      ...(keyed.length > 0 ? keyed : later.filter(({ key }) => key === undefined)),
    ];
    const purpose = purposeOf(written, taking, text);
    const isRead =
      (frames.length > 0 || grid) &&
      (unknown === undefined ||
        (!text.isSelection && 'certainty' in purpose && purpose.certainty !== 'possible'));
    if (!isOwn && (isRead || 'reason' in purpose)) explained.add(node);
    if ('reason' in purpose || !isRead) {
      const isMeant =
        'reason' in purpose ||
        purpose.certainty !== 'possible' ||
        RECTANGLE_TYPE.test(typeOf(node, text)) ||
        text.isSelection;
      const reason =
        'reason' in purpose ? purpose.reason : unknown ? `${unknown} has no known value` : '';
      if (reason && isMeant) skipped.push({ start, end, reason });
      return;
    }
    const { certainty } = purpose;
    if (certainty === 'possible' && !text.isSelection && !frames.every(isPlausible)) return;
    let trace = images.find(written.node, written.image, taking, choices);
    if (!isOwn && trace.paths.length === 0) {
      const outer = images.find(node, undefined, uses.around(node), choices);
      if (outer.paths.length + outer.imageNames.length > 0) trace = outer;
    }
    const place = {
      start,
      end,
      ...(name && { name }),
      frames,
      ...(grid && { grid }),
      certainty,
      ...trace,
      slots,
    };
    const other = found.get(node);
    if (!other || RANKS[certainty] > RANKS[other.certainty])
      found.set(
        node,
        other?.slots.length === 4 && other.frames[0]?.x === frames[0]?.x
          ? { ...other, certainty, ...trace }
          : place,
      );
    else if (
      !isOwn &&
      certainty === other.certainty &&
      other.frames.length > 0 &&
      JSON.stringify(other.frames) !== JSON.stringify(frames) &&
      node.kind === 'call'
    ) {
      found.set(node, { ...other, frames: [...other.frames, ...frames], slots: [] });
    }
  };

  const all = rectanglesIn(text).flatMap((written) =>
    outcomesOf(written, text).map((outcome) => ({ written, outcome })),
  );
  const isDirect = ({ written, outcome }: (typeof all)[number]): boolean =>
    outcome.node === written.node;
  for (const { written, outcome } of all.filter(
    (each) => isDirect(each) && each.outcome.node.kind !== 'call',
  ))
    take(written, outcome);
  for (const { written, outcome } of all.filter((each) => !isDirect(each))) take(written, outcome);
  for (const { written, outcome } of all.filter(
    (each) => isDirect(each) && each.outcome.node.kind === 'call',
  )) {
    if (
      !explained.has(outcome.node) ||
      (RECTANGLE_TYPE.test(typeOf(outcome.node, text)) && !found.has(outcome.node))
    )
      take(written, outcome);
  }

  for (const {
    node,
    span = node,
    grid,
    certainty,
    image,
    name = nameFor(node, text),
  } of allGridsIn(text, sheetGrid)) {
    const trace = images.find(
      node,
      image,
      [...uses.around(node), ...uses.later(holderOf(node))],
      new Map(),
    );
    if (!found.has(node))
      found.set(node, {
        start: span.start,
        end: span.end,
        ...(name && { name }),
        frames: [],
        grid,
        certainty,
        ...trace,
        slots: [],
      });
  }
  const ordered = [...found]
    .map(([node, place]) => ({ node, place }))
    .sort((a, b) => a.place.start - b.place.start);
  return {
    places: withGroups(ordered),
    loads: images.loads,
    skipped: skipped.sort((a, b) => a.start - b.start),
  };
}

function rectanglesIn(text: Text): WrittenRectangle[] {
  const all = text.nodes.flatMap((node) => {
    if (node.kind === 'string') return rectanglesInString(node);
    if (!hasItems(node)) return [];
    const keyed = rectanglesInFields(node, text);
    return keyed.some((each) => each.node === node)
      ? keyed
      : [...keyed, ...rectanglesInList(node, text)];
  });
  const byList = new Map<Node | undefined, WrittenRectangle[]>();
  for (const each of all)
    addTo(
      byList,
      each.node.parent?.kind === 'binding' ? each.node.parent.parent : each.node.parent,
      each,
    );
  const isAlone = (list: Node): boolean =>
    byList
      .get(list)!
      .filter(({ node }) => !/spriteSourceSize|ColorRect/.test(node.parent?.head?.text ?? ''))
      .length === 1;
  return all.map((each) => withDetails(each, isAlone, text));
}

function allGridsIn(text: Text, sheetGrid: CodeGrid | undefined): WrittenGrid[] {
  const whole = text.nodes.filter(hasItems).flatMap((node) => gridsIn(node, text));
  const byNode = new Map(whole.map((each) => [each.node, each]));
  const anim8 =
    whole.length > 0 ? text.nodes.flatMap((node) => anim8CellsIn(node, byNode, text)) : [];
  return [...whole, ...anim8, ...phaserCellsIn(text, whole, sheetGrid)];
}

function hasItems(node: Node): boolean {
  // A function's parameters and a loop's heading are no data.
  const isHeading = node.parent?.head === node && holdsStatements(node.parent);
  return !isHeading && (node.kind === 'list' || node.kind === 'call' || holdsStatements(node));
}

/** With nothing to call them a rectangle, four numbers must at least look like one. */
function isPlausible({ x, y, width, height }: CodePlace['frames'][number]): boolean {
  return (
    [x, y, width, height].every(
      (number) => Number.isInteger(number) && number >= 0 && number < 20_000,
    ) && Math.min(width, height) >= 3
  );
}
