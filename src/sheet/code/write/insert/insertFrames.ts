import type { CodePlace } from '../../Reading';
import { rewrite, type TextEdit } from '../../rewrite';
import { addItems, gapIn, indented, indentIn } from './addItems';
import { Copier } from './Copier';
import { findSpot, type Spot } from './findSpot';
import { keyOf } from './naming';
import { holdsStatements, Neighbours, type Neighbour } from './Neighbours';
import type { NewAnimation } from './NewAnimation';
import { outline, type Block, type Item } from './outline';
import { plainItems, plainList, plainValue } from './plainList';
import { insertion, type Source } from './Source';

/**
 * The edits that put an animation at the cursor in the form of the rectangles around it, in the
 * order of the text. Of those, the ones that `isOnSheet` come first, since they name its image.
 */
export function insertFrames(
  source: Source,
  cursor: number,
  animation: NewAnimation,
  places: readonly CodePlace[],
  isOnSheet: (place: CodePlace) => boolean = () => false,
): TextEdit[] {
  const root = outline(source);
  const neighbours = new Neighbours(source, root, places);
  const spot = findSpot(source, root, neighbours, places, cursor);
  const models = neighbours.all
    .filter(({ place }) => isOnSheet(place) || showsForm(source, place))
    // A copy of a turned frame would say that the new ones are turned too.
    .filter(({ place }) => !place.frames[0]?.rotation)
    .filter(({ place }) => animation.frames.every((frame) => rewrite(place, frame)))
    .map((model) => ({ model, rank: rankOf(model, spot, isOnSheet(model.place)) }))
    .sort((a, b) => a.rank.reduce((order, value, at) => order || value - b.rank[at]!, 0))
    .map(({ model }) => model);
  return source.finish(write(source, neighbours, models, spot, animation));
}

/** Four numbers in some call need not be a rectangle at all. */
function showsForm(source: Source, place: CodePlace): boolean {
  const isCall = /^[\w. ]+\(/.test(source.codeOf(place));
  return (
    place.certainty !== 'possible' ||
    (isCall
      ? /rect/i.test(source.codeOf(place))
      : !!place.group || /[a-z]/i.test(source.codeOf(place)) || source.is('table'))
  );
}

/** The lowest comes first: in the cursor's list, on the sheet, in the nearest declaration, nearest. */
function rankOf({ item }: Neighbour, { block, offset }: Spot, isOnSheet: boolean): number[] {
  let unit: Item | undefined = item;
  while (unit && unit.block !== block) unit = unit.block.owner;
  const distanceTo = ({ start, end }: Item): number =>
    Math.max(start - offset + 0.5, offset - end, 0);
  const isInList = unit === item && block.kind !== 'statements' && block.owner !== undefined;
  return [Number(!isInList), Number(!isOnSheet), distanceTo(unit ?? item), distanceTo(item)];
}

function write(
  source: Source,
  neighbours: Neighbours,
  models: readonly Neighbour[],
  { block, offset, isValue }: Spot,
  animation: NewAnimation,
): TextEdit[] {
  const copier = new Copier(source, neighbours, block, animation.name, animation.frames);
  const add = (texts: readonly string[], gap?: string): TextEdit[] =>
    addItems(source, block, offset, texts, gap);
  const isList = !isValue && neighbours.isList(block);
  const isFlat = source.is('css', 'scene', 'table');

  for (const model of isValue ? [] : models) {
    const { item, place } = model;
    const list = item.block;
    const isAlone = neighbours.countIn(item) === 1 && !holdsStatements(item);
    if (!isAlone) continue;
    if (
      list === block &&
      (block.kind !== 'statements' || goesOnFrom(source, copier, model, offset))
    ) {
      const length = neighbours.holdersIn(block).length + animation.frames.length;
      const items = copier.copyForFrames(item, place, block.items);
      return [...add(items), ...(isList ? copier.recount(block, length) : [])];
    }
    if (!neighbours.isList(list) || isFlat) continue;
    const declaration = declarationsOf(neighbours, list).find((each) =>
      suits(source, each, block, offset),
    );
    const copy = declaration && copier.copyList(declaration, model);
    if (copy) return add([copy]);
    if (isList && list.kind === block.kind && (!block.opener || !keyOf(source, item, place))) {
      return add(copier.copyForFrames(item, place, block.items), gapIn(source, list, -1));
    }
  }

  const bare = models.find(({ place }) => isExpression(source, place));
  const items =
    bare && !isFlat
      ? copier.copyForFrames(bare.place, bare.place, [])
      : plainItems(source, animation);
  if (isValue) {
    const isLast = !source.code.slice(offset, source.lineAt(offset).end).trim();
    const isStatement = block.kind === 'statements' && source.is('csharp', 'java', 'c', 'script');
    const value = indented(plainValue(source, items), source.indentAt(offset));
    const space = /[\s(]/.test(source.text[offset - 1]!) ? '' : ' ';
    return [insertion(offset, space + value + (isLast && isStatement ? ';' : ''))];
  }
  const isDashed = source.is('yaml') && !block.opener && block.owner && isList;
  if (isDashed || (source.is('yaml') && source.code[block.items[0]?.start ?? -1] === '-')) {
    return add(items.map((item) => `- ${item}`));
  }
  const takesItems =
    isFlat || (isList && block.owner && !block.items.some((item) => keyOf(source, item)));
  return add(takesItems ? items : [plainList(source, block, animation.name, items)]);
}

/** Whether the cursor is next to a statement that is one of a run: `a[0] = …`, `a.Add(…)`, `idle = …`. */
function goesOnFrom(source: Source, copier: Copier, model: Neighbour, offset: number): boolean {
  const { item, place } = model;
  const isNext = !source.code
    .slice(Math.min(item.end, offset), Math.max(item.start, offset))
    .trim();
  const code = source.code.slice(item.start, place.end);
  if (!isNext || /^(return|if|else|case)\b|draw|blit|render/i.test(code)) return false;
  return (
    /\b(add|append|push|push_back|insert)\s*\(|\+\s*1]/i.test(code) ||
    copier.namesIn(item, place, place).length > 0
  );
}

/** The items that hold this list and little else, the innermost first. */
function declarationsOf(neighbours: Neighbours, list: Block): Item[] {
  const size = neighbours.holdersIn(list).length;
  const found: Item[] = [];
  for (let item = list.owner; item; item = item.block.owner) {
    if (neighbours.countIn(item) > size || holdsStatements(item)) break;
    found.push(item);
    if (item.block.opener === '[') break;
  }
  return found.reverse();
}

/** Whether a copy of the item could stand in the block. */
function suits(source: Source, item: Item, block: Block, offset: number): boolean {
  const home = item.block;
  const isOutdented = indentIn(source, block, offset).length < source.indentAt(item.start).length;
  if (isOutdented && /^self\b/.test(source.codeOf(item))) return false;
  if (home === block) return true;
  if (home.kind !== block.kind) return false;
  if (home.kind !== 'statements') {
    return home.depth === block.depth && home.opener === block.opener && home.head === block.head;
  }
  // A field's modifiers are not allowed in a method, nor `var` or `this` outside one.
  const isBound = /^(private|public|protected|internal|static|readonly|export|var|this|self)\b/;
  return home.depth === block.depth || !isBound.test(source.codeOf(item));
}

/** Whether its text makes a short item of a list. A call that draws does not. */
function isExpression(source: Source, place: CodePlace): boolean {
  const code = source.codeOf(place);
  return (
    source.is('xml') ||
    (/^[^;\n]*[)\]}]$/.test(code) && !/^-|^[^({]*(draw|blit|render|:\s)/i.test(code))
  );
}
