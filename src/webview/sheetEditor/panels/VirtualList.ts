import { clamp } from '../../../domain/geometry';
import { element, setAttributes, setVariables } from '../../page/dom';

interface Items {
  readonly label: string;
  readonly className: string;
  /** The length of one item along the list, in CSS pixels. */
  readonly size: number;
  readonly isHorizontal?: boolean;
  fill(item: HTMLElement, index: number): void;
}

/** A list box that has elements only for the items in sight, and for the selected one. */
export class VirtualList {
  readonly root: HTMLElement;
  private readonly shown = new Map<number, HTMLElement>();
  private count = 0;
  private selected = -1;

  constructor(private readonly items: Items) {
    this.root = element('div', {
      class: `list ${items.className}`,
      role: 'listbox',
      tabindex: 0,
      'aria-label': items.label,
      'aria-orientation': items.isHorizontal ? 'horizontal' : undefined,
    });
    setVariables(this.root, { size: `${items.size}px` });
    this.root.addEventListener('scroll', () => this.showItems());
    new ResizeObserver(() => this.reveal()).observe(this.root);
  }

  /** `hasChanged` says that the items which are shown must be filled again. */
  render(count: number, selected: number, hasChanged: boolean): void {
    const hasMoved = selected !== this.selected;
    [this.count, this.selected] = [count, selected];
    setVariables(this.root, { count });
    const active = selected < count ? this.idOf(selected) : undefined;
    setAttributes(this.root, { 'aria-activedescendant': active });
    if (hasChanged) {
      for (const [index, item] of this.shown) if (index < count) this.items.fill(item, index);
    }
    if (hasMoved) this.reveal();
    else if (hasChanged) this.showItems();
  }

  /** How many items lie before the pointer, with a fraction. */
  positionOf({ clientX, clientY }: MouseEvent): number {
    const { left, top } = this.root.getBoundingClientRect();
    const offset = this.items.isHorizontal ? clientX - left : clientY - top;
    return (offset + this.sight().start) / this.items.size;
  }

  /** The keys that move the selection, for `handleKeys`. */
  keys(select: (index: number) => void): Record<string, () => void> {
    const by = (steps: number) => () => select(clamp(this.selected + steps, 0, this.count - 1));
    const inSight = Math.max(Math.floor(this.sight().length / this.items.size), 1);
    const [back, on] = this.items.isHorizontal ? ['Left', 'Right'] : ['Up', 'Down'];
    return {
      [`Arrow${back}`]: by(-1),
      [`Arrow${on}`]: by(1),
      PageUp: by(-inSight),
      PageDown: by(inSight),
      Home: by(-Infinity),
      End: by(Infinity),
    };
  }

  private sight(): { start: number; length: number } {
    const { root } = this;
    return this.items.isHorizontal
      ? { start: root.scrollLeft, length: root.clientWidth }
      : { start: root.scrollTop, length: root.clientHeight };
  }

  private reveal(): void {
    const { size, isHorizontal } = this.items;
    const { start, length } = this.sight();
    const wanted = clamp(start, (this.selected + 1) * size - length, this.selected * size);
    this.root[isHorizontal ? 'scrollLeft' : 'scrollTop'] = wanted;
    this.showItems();
  }

  private showItems(): void {
    const { start, length } = this.sight();
    const first = Math.floor(start / this.items.size);
    const inSight = Array.from({ length: length / this.items.size + 2 }, (_, at) => first + at);
    const wanted = new Set([...inSight, this.selected].filter((at) => at >= 0 && at < this.count));
    for (const [index, item] of this.shown) {
      if (wanted.has(index)) continue;
      item.remove();
      this.shown.delete(index);
    }
    for (const index of wanted) {
      setAttributes(this.shown.get(index) ?? this.createItem(index), {
        'aria-selected': index === this.selected,
        'aria-setsize': this.count,
      });
    }
  }

  private createItem(index: number): HTMLElement {
    const attributes = { role: 'option', id: this.idOf(index), 'aria-posinset': index + 1 };
    const item = element('div', attributes);
    setVariables(item, { at: index });
    this.items.fill(item, index);
    const next = Math.min(...[...this.shown.keys()].filter((other) => other > index));
    this.root.insertBefore(item, this.shown.get(next) ?? null);
    this.shown.set(index, item);
    return item;
  }

  private idOf(index: number): string {
    return `${this.items.className}-${index}`;
  }
}
