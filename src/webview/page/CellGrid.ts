import { element, setAttributes, setText, setVariables } from './dom';

/** Moves an element of one cell's size within the overlay. Unlike `left` and `top`, it needs no layout. */
export function placeOnCell(piece: HTMLElement, row: number, column: number): void {
  piece.style.translate = `${100 * column}% ${100 * row}%`;
}

/** A board of cells with numbered edges, which a screen reader knows as a grid. */
export class CellGrid {
  readonly grid = element('div', { role: 'grid', tabindex: 0 });
  /** Lies over the cells, for what is drawn across them. */
  readonly overlay = element('div', { class: 'overlay', 'aria-hidden': true });
  private readonly across = element('div', { class: 'axis across', 'aria-hidden': true });
  private readonly down = element('div', { class: 'axis down', 'aria-hidden': true });
  private readonly field = element('div', { class: 'field' }, this.grid, this.overlay);
  readonly root = element('div', { class: 'board' }, this.across, this.down, this.field);
  private cells: HTMLElement[][] = [];

  /** `isRepeat` is true for the second click of a double click. */
  constructor(private readonly onClick: (row: number, column: number, isRepeat: boolean) => void) {}

  /** There is a row for each of `rowLabels`, and a column for each of `columnLabels`. */
  layOut(rowLabels: readonly string[], columnLabels: readonly string[]): void {
    const [rows, columns] = [rowLabels.length, columnLabels.length];
    if (this.cells.length !== rows || this.cells[0]?.length !== columns) this.build(rows, columns);
    for (const [axis, labels] of [
      [this.down, rowLabels],
      [this.across, columnLabels],
    ] as const) {
      [...axis.children].forEach((label, at) => setText(label, labels[at] ?? ''));
    }
  }

  forEachCell(visit: (cell: HTMLElement, row: number, column: number) => void): void {
    this.cells.forEach((cells, row) => cells.forEach((cell, column) => visit(cell, row, column)));
  }

  cellAt(row: number, column: number): HTMLElement | undefined {
    return this.cells[row]?.[column];
  }

  setCurrent(row: number, column: number): void {
    setAttributes(this.grid, { 'aria-activedescendant': this.cellAt(row, column)?.id });
    [...this.down.children].forEach((label, at) => label.classList.toggle('current', at === row));
    [...this.across.children].forEach((label, at) =>
      label.classList.toggle('current', at === column),
    );
  }

  private build(rows: number, columns: number): void {
    const times = <T>(length: number, make: (at: number) => T): T[] =>
      Array.from({ length }, (_, at) => make(at));
    this.cells = times(rows, (row) =>
      times(columns, (column) => {
        const cell = element('div', { role: 'gridcell', id: `cell-${row}-${column}` });
        cell.addEventListener('click', ({ detail }) => this.onClick(row, column, detail > 1));
        return cell;
      }),
    );
    this.grid.replaceChildren(
      ...this.cells.map((cells) => element('div', { role: 'row' }, ...cells)),
    );
    this.down.replaceChildren(...times(rows, () => element('span')));
    this.across.replaceChildren(...times(columns, () => element('span')));
    setVariables(this.root, { rows, columns });
  }
}
