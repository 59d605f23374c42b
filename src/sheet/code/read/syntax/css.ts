import type { Span } from '../../Reading';
import { cssRulesIn, type Declaration, type Rule } from './cssRules';
import { addTo, fieldNode, makeNode, numberNode, spanOf, stringNode, type Node } from './Node';

const LENGTH = /^(-?\d*\.?\d+)(px)?$|^(?:left|top)$/;

/** Each rule that shows a part of an image, as a record of its name, image, corner and size. */
export function parseCss(text: string, part: Span = { start: 0, end: text.length }): Node[] {
  const sheet = new StyleSheet(cssRulesIn(text, part));
  const records = sheet.rules.flatMap((rule) => sheet.recordOf(rule) ?? []);
  // An image that no rule moves is a plain background.
  const moved = new Set(records.filter(({ isMoved }) => isMoved).map(({ path }) => path));
  return records.filter(({ path }) => moved.has(path)).map(({ node }) => node);
}

class StyleSheet {
  private readonly byName = new Map<string, Rule[]>();
  private readonly byAnimation = new Map<string, Rule>();
  private readonly variables = new Map<string, string>();
  private readonly withImage: Rule[];

  constructor(readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const name of namesIn(rule)) addTo(this.byName, name, rule);
      for (const [property, { value }] of rule.declarations) {
        if (/^(?:--|[$@])/.test(property)) this.variables.set(property, value);
        if (!/^animation(?:-name)?$/.test(property)) continue;
        for (const word of value.split(/[\s,]+/)) this.byAnimation.set(word, rule);
      }
    }
    this.withImage = rules.filter((rule) => pathIn(rule));
  }

  recordOf(rule: Rule): { node: Node; path?: string; isMoved: boolean } | undefined {
    const position = positionIn(rule);
    if (!position && !pathIn(rule)) return undefined;
    const animation = /keyframes\s+(\S+)/.exec(rule.parent?.selector ?? '')?.[1];
    const owner = (animation && this.byAnimation.get(animation)) || rule;
    const related = [rule, ...this.relativesOf(owner)];
    const base = related.find(pathIn) ?? this.onlySizedImage();
    if (base) related.push(base, ...this.relativesOf(base));
    const size = ['width', 'height'].map((side) => {
      const found = related
        .find(({ declarations }) => declarations.has(side))
        ?.declarations.get(side);
      return found && this.lengthOf(found.value, { start: found.offset, end: found.end });
    });
    const isScaled = related.some(({ declarations }) => declarations.has('background-size'));
    const written =
      position ?? rule.declarations.get('background-image') ?? rule.declarations.get('background')!;
    const corner = position ? this.cornerIn(position) : [];
    const [x, y] =
      corner.length > 0 ? corner : [0, 0].map(() => numberNode(0, { start: -1, end: -1 }));
    const [width, height] = size;
    if (!x || !y || !width || !height || isScaled || x.value < 0 || y.value < 0) return undefined;
    if (corner.length === 0 && !pathIn(rule)) return undefined;

    const steps = Number(
      /steps\(\s*(\d+)/.exec(
        [...owner.declarations.values()].map(({ value }) => value).join(),
      )?.[1] ?? 0,
    );
    const isEnd = /^(?:to|100%)$/.test(rule.selector);
    const own = ['width', 'height'].flatMap((side) => rule.declarations.get(side) ?? []);
    const path = base && pathIn(base);
    const fields = {
      sx: x,
      sy: y,
      width,
      height,
      name: stringNode(animation ?? namesIn(rule).at(-1) ?? '', written),
      image: stringNode(path ?? '', written),
    };
    // steps() stops short of its last keyframe, which thus gives only the far end of the run.
    if (isEnd && steps > 0) {
      const first = this.firstKeyframe(rule);
      const [fromX = 0, fromY = 0] = (first ? this.cornerIn(first) : []).map((each) => each?.value);
      const at = (from: number, to: number, step: number): Node =>
        numberNode(from + ((to - from) * step) / steps, { start: -1, end: -1 });
      const frames = Array.from({ length: Math.min(steps, 1000) }, (_, step) => ({
        ...fields,
        sx: at(fromX, x.value, step),
        sy: at(fromY, y.value, step),
      }));
      const records = frames.map((frame) => recordNode(frame, written));
      return { node: makeNode('list', '[', written, records), path, isMoved: true };
    }
    return {
      node: recordNode(fields, spanOf([written, ...own])),
      path,
      isMoved: x.value + y.value > 0,
    };
  }

  private firstKeyframe(last: Rule): Declaration | undefined {
    const before = this.rules[this.rules.indexOf(last) - 1];
    return before && before.parent === last.parent ? positionIn(before) : undefined;
  }

  /** The rules that are likely to apply with it: `.icon` for `.icon.home`, `.icon-home` and a nested rule. */
  private relativesOf(rule: Rule): Rule[] {
    const names = namesIn(rule).reverse();
    const stems = names.flatMap((name) =>
      [...name.matchAll(/[-_]+|\d+$/g)].map(({ index }) => name.slice(0, index)).reverse(),
    );
    const general = [...names, ...stems].slice(0, 12).flatMap((name) =>
      (this.byName.get(name) ?? []).slice(0, 12).filter((other) =>
        other.selector.split(',').some((selector) => {
          const needed = namesIn({ selector });
          return (
            needed.at(-1) === name &&
            !selector.includes(':') &&
            needed.every((each) => names.includes(each) || stems.includes(each))
          );
        }),
      ),
    );
    return [rule, ...(rule.parent?.selector ? [rule.parent] : []), ...general];
  }

  /** Which classes an element has is in the HTML, but often only one rule could give it an image. */
  private onlySizedImage(): Rule | undefined {
    if (this.withImage.length > 20) return undefined;
    const tiled = this.withImage.filter(
      (rule) =>
        !/(?<!no-)repeat|cover|center/.test(rule.declarations.get('background')?.value ?? ''),
    );
    const sized = tiled.filter(({ declarations }) =>
      declarations.get('width')?.value.endsWith('px'),
    );
    const named = tiled.filter((rule) => /sprite|sheet/i.test(pathIn(rule)!));
    return [tiled, named, sized].find((rules) => new Set(rules.map(pathIn)).size === 1)?.[0];
  }

  /** CSS moves the image, so the corner is the negation of what is written. */
  private cornerIn({ value, offset }: Declaration): (Node | undefined)[] {
    const parts = [
      ...value.replace(/url\([^)]*\)/, (url) => ' '.repeat(url.length)).matchAll(/\S+/g),
    ]
      .filter(([part]) => /^(?:[-\d.$@]|var\(|left|top|right|bottom|center)/.test(part))
      .map(({ 0: part, index }) =>
        this.lengthOf(part, { start: offset + index, end: offset + index + part.length }),
      );
    if (parts.length > 0 && parts.length !== 2) return [undefined];
    return parts.map(
      (part) => part && Object.assign(part, { value: 0 - part.value, type: 'negated' }),
    );
  }

  private lengthOf(written: string, span: Span): Node | undefined {
    const value = this.variables.get(written.replace(/^var\((.*)\)$/, '$1')) ?? written;
    const match = LENGTH.exec(value.replace(/\s*!important/, ''));
    return match ? numberNode(Number(match[1] ?? 0), span, 'px') : undefined;
  }
}

function recordNode(fields: Record<string, Node>, span: Span): Node {
  return makeNode(
    'list',
    '{',
    span,
    Object.entries(fields).map(([key, value]) => fieldNode(key, { ...value }, span)),
  );
}

function namesIn({ selector }: Pick<Rule, 'selector'>): string[] {
  return selector.replace(/:+[\w-]+/g, '').match(/[a-z_][\w-]*/gi) ?? [];
}

function pathIn({ declarations }: Rule): string | undefined {
  const { value = '' } =
    declarations.get('background-image') ?? declarations.get('background') ?? {};
  return /url\(\s*["']?([^"')?#]+)/.exec(value)?.[1];
}

function positionIn({ declarations }: Rule): Declaration | undefined {
  return declarations.get('background-position') ?? declarations.get('background');
}
