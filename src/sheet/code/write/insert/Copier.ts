import type { Rectangle } from '../../../../domain/geometry';
import type { CodePlace, Span } from '../../Reading';
import { valueIn, type TextEdit } from '../../rewrite';
import { gapIn } from './addItems';
import { freshNames } from './freshNames';
import { keyOf, nameFieldsOf, spanOf } from './naming';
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
    const names = this.namesIn(item, place, place).filter(
      (name) => !place.slots.some((slot) => contains(slot, name) || contains(name, slot)),
    );
    const spellings = names.map((name) =>
      freshNames(source, name, this.name, frames.length, siblings),
    );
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
    const names = this.namesIn(declaration, old, place).filter((name) => !contains(old, name));
    if (names.length === 0 && declaration.block.kind === 'statements') return undefined;
    const gap = gapIn(source, list, -1) ?? ' ';
    const leader = holders.find((each) => source.startsLine(each));
    const indent = leader
      ? source.indentAt(leader.start)
      : source.indentAt(old.start) + source.step;
    const items = this.copyForFrames(item, place, [])
      .join((list.kind === 'commas' ? ',' : '') + gap)
      .replace(/\n(?!\n)/g, `\n${indent}`);
    // One item in round brackets is no tuple.
    const isLone =
      source.is('python') && this.frames.length === 1 && /^\s*\)/.test(source.code.slice(old.end));
    return this.copy(declaration, [
      { ...old, text: isLone ? `${items},` : items },
      ...names.map((name) => ({
        ...name,
        text: freshNames(source, name, this.name, 1, this.target.items)[0]!,
      })),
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

  /** Where an item says which one it is. `value` is what it holds. */
  namesIn(item: Span, value: Span, place: CodePlace): Span[] {
    const { source } = this;
    const key = keyOf(source, item, value);
    const fields = nameFieldsOf(source, item).filter(({ start }) => start !== key?.start);
    if (key) fields.push(key);
    if (fields.length > 0) return fields;
    // Otherwise a label: the reader's name in data, and in code a string or a constant.
    const isData = source.is('xml', 'yaml', 'table');
    const labels = isData
      ? /("{2,}|[^\s,;|<>/:"]+)/dg
      : /("{3,}|(?<=[({]\s*(?:[A-Z]\w*\.+)*)[A-Z]\w+(?=\s*,))/dg;
    const others = this.neighbours.all.filter((other) => !contains(item, other.place));
    const tags = source.is('xml') ? this.repeatedTags(place) : undefined;
    const found = [...source.codeOf(item).matchAll(labels)]
      .map((label) => spanOf(label, item.start))
      .filter((label) => {
        const text = source.textOf(label);
        const word = text.replace(/^["']|["']$/g, '');
        if (tags?.has(text)) return false;
        if (isData) return (word === place.name || word === place.group?.name) && !ROLE.test(word);
        // A field's key, such as `"x":`, is the same for every frame.
        if (/^\s*(:|]\s*=)/.test(source.code.slice(label.end, label.end + 20))) return false;
        // What most of the others have too stands for the image.
        const shared = others.filter((other) => source.textOf(other.item).includes(text));
        const isImage =
          /\.\w{3,4}$/.test(word) || [...place.imageNames, ...place.paths].includes(word);
        return !isImage && shared.length * 2 <= others.length;
      });
    return source.is('xml') ? found : found.slice(0, 1);
  }

  /** The tags that several elements have in the list of that place. */
  private repeatedTags(place: CodePlace): Set<string | undefined> {
    const { source, neighbours } = this;
    const { block } = neighbours.all.find((each) => each.place === place)!.item;
    const tags = neighbours
      .holdersIn(block)
      .map((each) => /^<([^\s/>]+)/.exec(source.codeOf(each))?.[1])
      .sort();
    return new Set(tags.filter((tag, at) => tag === tags[at - 1]));
  }

  /** The neighbour's comments are left out, since they speak of it. So are its empty lines. */
  private copy(span: Span, edits: readonly TextEdit[]): string {
    const { source } = this;
    const comments = [
      ...source
        .codeOf(span)
        .matchAll(new RegExp(`(\\s*${COMMENT}|\\s*\\n[ \\t]*(?=\\r?\\n))`, 'dg')),
    ].map((comment) => ({ ...spanOf(comment, span.start), text: '' }));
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
