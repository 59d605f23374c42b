// The text of a `.sidecade` file: one fact per line, in an order that does not depend on who added it when.

import type { Corrections, FrameEdit, FrameRef, OwnAnimation, Place, Step } from './corrections';

export const FORMAT_VERSION = 1;

const texts = new WeakMap<Corrections, string>();

export function writeCorrections(corrections: Corrections): string {
  const text = texts.get(corrections) ?? write(corrections);
  texts.set(corrections, text);
  return text;
}

export function isSame(a: Corrections, b: Corrections): boolean {
  return a === b || writeCorrections(a) === writeCorrections(b);
}

function write({ image, faces, grid, background, ...lists }: Corrections): string {
  const edits = lists.edits.toSorted((a, b) => byPosition(placeOfEdit(a), placeOfEdit(b)));
  const { width, height, left, top, gapX, gapY } = grid ?? {};
  const decisions = [
    faces === 'left' && `"faces": "left"`,
    grid && `"grid": ${line({ width, height, left, top, gapX, gapY })}`,
    background && `"background": ${line(background.map(toHex))}`,
    section('erased', lists.erased.map(erasureLine)),
    section('frames', edits.filter(({ frame }) => frame).map(editLine)),
    section('removed', edits.filter(({ frame }) => !frame).map(editLine)),
    section('deletedTags', lists.deletedTags.toSorted().map(line)),
    section('animations', lists.animations.toSorted(byName).map(animationLines)),
  ].filter((each) => typeof each === 'string');
  const art = image !== undefined && decisions.length > 0 ? [`"image": ${line(image)}`] : [];
  return `{\n  ${[`"version": ${FORMAT_VERSION}`, ...art, ...decisions].join(',\n  ')}\n}\n`;
}

export function editLine({ frame, replaces, over, wasClean, isRemoved }: FrameEdit): string {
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

export function animationLines({
  name,
  order,
  tag,
  overrides,
  durations,
  steps,
}: OwnAnimation): string {
  const head = line({ name, order, tag, tagFrames: overrides, durations });
  if (!steps) return head;
  const stepLine = (step: Step): string =>
    `\n      ${line({ ...refFields(step), duration: step.duration })}`;
  return `${head.slice(0, -2)}, "steps": [${steps.map(stepLine).join(',')}\n    ] }`;
}

function refFields({ x, y, width, height, page, name, pixels, twins, seenIn }: FrameRef): object {
  return { x, y, width, height, page: page || undefined, name, pixels, twins, seenIn };
}

function section(name: string, lines: readonly string[]): string | undefined {
  return lines.length > 0 ? `"${name}": [\n    ${lines.join(',\n    ')}\n  ]` : undefined;
}

/** JSON on one line, with a space after each colon and comma. */
function line(value: unknown): string {
  return JSON.stringify(value, undefined, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
}

function placeOfEdit({ frame, replaces }: FrameEdit): Place {
  return frame ?? replaces[0]!;
}

function byPosition(a: Place, b: Place): number {
  return a.page - b.page || a.y - b.y || a.x - b.x || a.width - b.width || a.height - b.height;
}

function byName(a: OwnAnimation, b: OwnAnimation): number {
  return a.name < b.name ? -1 : 1;
}

export function toHex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
