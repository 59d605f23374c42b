/** A rectangle of cells. It knows no particular game. */
export class Board {
  private rows: number;
  private columns: number;

  constructor(rows: number, columns: number) {
    this.rows = checkCount('rows', rows);
    this.columns = checkCount('columns', columns);
  }

  getRows(): number {
    return this.rows;
  }

  setRows(rows: number): void {
    this.rows = checkCount('rows', rows);
  }

  getColumns(): number {
    return this.columns;
  }

  setColumns(columns: number): void {
    this.columns = checkCount('columns', columns);
  }

  /** Rows and columns count from 0. */
  contains(row: number, column: number): boolean {
    return isIndex(row, this.rows) && isIndex(column, this.columns);
  }
}

function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}

function checkCount(name: string, count: number): number {
  if (Number.isInteger(count) && count > 0) return count;
  throw new RangeError(`The number of ${name} must be a whole number above 0, not ${count}.`);
}
