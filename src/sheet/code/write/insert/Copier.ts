import type { Rectangle } from '../../../../domain/geometry';
import type { CodePlace, Span } from '../../Reading';
import { valueIn, type TextEdit } from '../../rewrite';
import { gapIn } from './addItems';
import { keyOf, nameFieldsOf, nameLike, spanOf } from './naming';
import { ROLE, type Neighbour, type Neighbours } from './Neighbours';
import type { Block, Item } from './outline';
import { COMMENT, contains, type Source } from './Source';

/** Writes an animation by copying its neighbours' text. Every copy starts at no indentation. */
export class Copier {
  /** `target` is the block that the copies go into. */
  constructor(
    private readonly source: Source,
    private readonly neighbours: Neighbours,
    private readonly target: Block,
    private readonly name: string,
    private readonly frames: readonly Rectangle[],
  ) {}

  /** One copy of `item` for each frame. `siblings` are those that they will stand among. */
  copyForFrames(item: Span, place: CodePlace, siblings: readonly Item[]): string[] {
    const { source, frames } = this;
    const names = this.namesIn(item, place, place.name).filter(
      (name) => !place.slots.some((slot) => contains(slot, name) || contains(name, slot)),
    );
    const spellings = names.map((name) => this.spell(name, frames.length, siblings));
    return frames.map((frame, at) =>
      this.copy(item, [
        ...names.map((name, which) => ({ ...name, text: spellings[which]![at]! })),
        ...place.slots.map((slot) => {
          const number = `${valueIn(slot, frame)}${slot.unit ?? ''}`;
          // A column that is aligned by spaces stays so.
          const before = source.text.slice(Math.max(item.start, slot.start - 8), slot.start);
          const spaces = / {2,}$/.exec(before)?.[0].length ?? 0;
          const start = slot.start - Math.max(spaces - 1, 0);
          return {
            start,
            end: slot.end,
            text: spaces ? number.padStart(slot.end - start) : number,
          };
        }),
      ]),
    );
  }

  /** A copy of the declaration of a neighbour's list, or undefined if it has no name to change. */
  copyList(declaration: Item, { item, place }: Neighbour): string | undefined {
    const { source } = this;
    const list = item.block;
    const holders = this.neighbours.holdersIn(list);
    const old = { start: holders[0]!.start, end: holders.at(-1)!.end };
    const names = this.namesIn(declaration, old, place.group?.name).filter(
      (name) => !contains(old, name),
    );
    if (names.length === 0 && declaration.block.kind === 'statements') return undefined;
    const gap = gapIn(source, list, -1) ?? ' ';
    const leader = holders.find((each) => source.startsLine(each));
    const indent = leader
      ? source.indentAt(leader.start)
      : source.indentAt(old.start) + source.step;
    const items = this.copyForFrames(item, place, [])
      .join((list.kind === 'commas' ? ',' : '') + gap)
      .replace(/\n(?!\n)/g, `\n${indent}`);
    return this.copy(declaration, [
      { ...old, text: items },
      ...names.map((name) => ({ ...name, text: this.spell(name, 1, this.target.items)[0]! })),
      ...this.recount(list, this.frames.length),
    ]);
  }

  /** Changes the numbers that say how long a list is: `clips[4]`, `<NumOfFrames>4`. */
  recount(list: Block, length: number): TextEdit[] {
    const { owner } = list;
    const holders = this.neighbours.holdersIn(list);
    if (!owner || holders.length === 0) return [];
    const record = owner.block.kind !== 'statements' && owner.block.owner;
    const whole = record && this.neighbours.countIn(record) === holders.length ? record : owner;
    const counts =
      /(?:\w\[(?=\d+]\s*[={])|\b(?:\w*count|num\w*|length|frames)["']?\s*[:=>]\s*["']?)(\d+)(?![.\w])/dgi;
    return [...this.source.textOf(whole).matchAll(counts)]
      .filter((match) => Number(match[1]) === holders.length)
      .map((match) => ({ ...spanOf(match, whole.start), text: String(length) }))
      .filter((count) => !holders.some((holder) => contains(holder, count)));
  }

  /** Where an item says which one it is. `value` is what it holds, and `known` the reader's name. */
  namesIn(item: Span, value: Span, known: string | undefined): Span[] {
    const { source } = this;
    const key = keyOf(source, item, value);
    const fields = nameFieldsOf(source, item).filter(({ start }) => start !== key?.start);
    if (key) fields.push(key);
    if (fields.length > 0) return fields;
    // Otherwise the reader's name or a string, unless the others have it too, as with an image's key.
    const others = this.neighbours.all.filter(({ place }) => !contains(item, place));
    const words = [...source.codeOf(item).matchAll(/("{2,}|[\p{L}_][\p{L}\d_-]*)/dgu)];
    const spans = words.map((word) => spanOf(word, item.start));
    const isShared = (text: string): boolean =>
      others.filter((other) => source.textOf(other.item).includes(text)).length * 2 > others.length;
    const named = spans.filter((span) => source.textOf(span) === known);
    if (known && named.length > 0 && !ROLE.test(known) && !isShared(source.textOf(item).trim()))
      return source.is('xml') ? named : named.slice(0, 1);
    const string = spans.find((span) => {
      const text = source.textOf(span);
      return /^["'](?!.*\.\w{3,4}.$).*\p{L}/u.test(text) && !isShared(text);
    });
    return string && !source.is('xml') ? [string] : [];
  }

  /** So many names like `sample`, none of which is taken. A number goes on from the highest. */
  private spell(sample: Span, length: number, siblings: readonly Item[]): string[] {
    const { source } = this;
    const old = source.textOf(sample);
    const taken = new Set(
      siblings.flatMap((item) => {
        const names = [keyOf(source, item) ?? [], nameFieldsOf(source, item)].flat();
        const words = source.textOf(item).match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? [];
        return names.length > 0 ? names.map((name) => source.textOf(name)) : words;
      }),
    );
    const each = (name: (at: number) => string): string[] =>
      Array.from({ length }, (_, at) => name(at));
    if (/^["']?\d+["']?$/.test(old)) {
      const numbers = [...taken].map((name) => Number(name.replace(/["']/g, '')));
      const next = numbers.reduce((most, number) => (number > most ? number : most), -1) + 1;
      return each((at) => old.replace(/\d+/, String(next + at)));
    }
    if (this.target.kind === 'statements') {
      for (const [word] of source.code.matchAll(/[\p{L}\d_]+/gu)) taken.add(word);
    }
    for (let copy = 1; ; copy++) {
      const name = copy > 1 ? `${this.name} ${copy}` : this.name;
      const names = each((at) => nameLike(source, sample, name, length > 1 ? String(at) : ''));
      if (!names.some((made) => taken.has(made))) return names;
    }
  }

  /** The neighbour's comments are left out, since they speak of it. */
  private copy(span: Span, edits: readonly TextEdit[]): string {
    const { source } = this;
    const comments = [...source.codeOf(span).matchAll(new RegExp(`(\\s*${COMMENT})`, 'dg'))].map(
      (comment) => ({ ...spanOf(comment, span.start), text: '' }),
    );
    let [text, from] = ['', span.start];
    for (const edit of [...edits, ...comments].sort((a, b) => a.start - b.start)) {
      if (edit.start < from) continue;
      text += source.text.slice(from, edit.start) + edit.text;
      from = edit.end;
    }
    return (text + source.text.slice(from, span.end))
      .replaceAll('\r', '')
      .replaceAll(`\n${source.indentAt(span.start)}`, '\n');
  }
}
