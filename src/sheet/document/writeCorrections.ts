// The text of a `.sidecade` file: one fact per line, in an order that does not depend on who added it when.

import type { ChosenCut } from '../FoundSheet';
import type { LayerChoice } from '../layers';
import type { Corrections, FrameEdit, FrameRef, OwnAnimation, Place, Step } from './corrections';

export const FORMAT_VERSION = 1;

/** Corrections never change, so the text of each part is made once, however many edits follow. */
/* @__NO_SIDE_EFFECTS__ */
function cached<Part extends object>(make: (part: Part) => string): (part: Part) => string {
  const texts = new WeakMap<Part, string>();
  return (part) => {
    const text = texts.get(part) ?? make(part);
    texts.set(part, text);
    return text;
  };
}

export const writeCorrections = cached(write);
export const editLine = cached(writeEdit);
export const animationLines = cached(writeAnimation);
export const cutLines = cached(writeCut);
const stepLine = cached((step: Step) => line({ ...refFields(step), duration: step.duration }));

export function isSameCorrections(a: Corrections, b: Corrections): boolean {
  return a === b || writeCorrections(a) === writeCorrections(b);
}

function write({ image, faces, grid, cut, background, ...lists }: Corrections): string {
  const edits = lists.edits.toSorted((a, b) => byPosition(placeOfEdit(a), placeOfEdit(b)));
  const { width, height, left, top, gapX, gapY } = grid ?? {};
  const decisions = [
    faces === 'left' && `"faces": "left"`,
    grid && `"grid": ${line({ width, height, left, top, gapX, gapY })}`,
    cut && cutLines(cut),
    background && `"background": ${line(background.map(toHex))}`,
    section('layers', (lists.layers ?? []).map(layerLine).sort()),
    section('erased', lists.erased.map(erasureLine)),
    section('frames', edits.filter(({ frame }) => frame).map(editLine)),
    section('removed', edits.filter(({ frame }) => !frame).map(editLine)),
    section('deletedTags', lists.deletedTags.toSorted().map(line)),
    section('animations', lists.animations.toSorted(byName).map(animationLines)),
  ].filter((each) => typeof each === 'string');
  const art = image !== undefined && decisions.length > 0 ? [`"image": ${line(image)}`] : [];
  return `{\n  ${[`"version": ${FORMAT_VERSION}`, ...art, ...decisions].join(',\n  ')}\n}\n`;
}

/** A sheet can have thousands of frames, so each is just a list of numbers. */
function writeCut({ image, frames }: ChosenCut): string {
  const lines = frames.map(
    ({ x, y, width, height, origin }) =>
      `\n    [${[x, y, width, height, origin.x, origin.y].join(', ')}]`,
  );
  return `"cut": { "image": ${line(image)}, "frames": [${lines.join()}\n  ] }`;
}

function writeEdit({ frame, replaces, over, wasClean, isRemoved }: FrameEdit): string {
  if (!frame) return replaces.map((ref) => line(refFields(ref))).join(',\n    ');
  return line({
    ...refFields(frame),
    origin: { x: frame.origin.x, y: frame.origin.y },
    removed: isRemoved || undefined,
    cutsSprite: wasClean ? undefined : true,
    replaces: replaces.length > 0 ? replaces.map(refFields) : undefined,
    over: over && refFields(over),
  });
}

export function layerLine({ path, shown }: LayerChoice): string {
  return line({ path, shown });
}

export function erasureLine({
  x,
  y,
  page,
  colour,
  everywhere,
  over,
}: Corrections['erased'][number]): string {
  return line({
    ...{ x, y, page: page || undefined },
    colour: colour === undefined ? undefined : toHex(colour),
    everywhere: everywhere || undefined,
    over: over && refFields(over),
  });
}

function writeAnimation({ name, order, tag, overrides, duration, steps }: OwnAnimation): string {
  const head = line({ name, order, tag, tagFrames: overrides, duration });
  if (!steps) return head;
  return `${head.slice(0, -2)}, "steps": [${steps.map((step) => `\n      ${stepLine(step)}`).join(',')}\n    ] }`;
}

function refFields({
  x,
  y,
  width,
  height,
  page,
  name,
  pixels,
  twins,
  nth,
  seenIn,
}: FrameRef): object {
  return { x, y, width, height, page: page || undefined, name, pixels, twins, nth, seenIn };
}

function section(name: string, lines: readonly string[]): string | undefined {
  return lines.length > 0 ? `"${name}": [\n    ${lines.join(',\n    ')}\n  ]` : undefined;
}

/** JSON on one line, with a space after each colon and comma. A bare U+FFFD would mean a wrong encoding. */
function line(value: unknown): string {
  return JSON.stringify(value, undefined, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ')
    .replaceAll('\uFFFD', '\\ufffd');
}

function placeOfEdit({ frame, replaces }: FrameEdit): Place {
  return frame ?? replaces[0]!;
}

export function byPosition(a: Place, b: Place): number {
  return a.page - b.page || a.y - b.y || a.x - b.x || a.width - b.width || a.height - b.height;
}

function byName(a: OwnAnimation, b: OwnAnimation): number {
  return a.name < b.name ? -1 : 1;
}

export function toHex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
