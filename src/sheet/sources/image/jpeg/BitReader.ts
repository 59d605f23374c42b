import { damagedError } from '../damaged';

/** For each 16 bits that may come next, the length of the code that they begin with, and its value. */
export type HuffmanTable = Uint16Array;

/** `counts` says how many codes there are of each length from 1 to 16. */
export function huffmanTable(counts: Uint8Array, values: Uint8Array): HuffmanTable {
  const table = new Uint16Array(2 ** 16);
  let [at, next] = [0, 0];
  counts.forEach((count, index) => {
    const span = 2 ** (15 - index);
    for (let i = 0; i < count; i++, at += span) {
      table.fill(((index + 1) << 8) | values[next++]!, at, at + span);
    }
  });
  if (at > table.length) throw damagedError();
  return table;
}

/** The coded data of a scan. At a marker it stops, and gives zeros. */
export class BitReader {
  private held = 0;
  private heldCount = 0;
  private madeUpCount = 0;

  constructor(
    private readonly data: Uint8Array,
    private at: number,
  ) {}

  get hasRunOut(): boolean {
    return this.madeUpCount > this.heldCount;
  }

  bits(count: number): number {
    const value = this.peek() >> (16 - count);
    this.heldCount -= count;
    return value;
  }

  /** The lower half of the values of that many bits stands for the negative numbers. */
  signed(count: number): number {
    const value = this.bits(count);
    return value < (1 << count) >> 1 ? value + 1 - (1 << count) : value;
  }

  symbol(table: HuffmanTable): number {
    const entry = table[this.peek()]!;
    this.heldCount -= entry >> 8 || 16;
    return entry & 255;
  }

  /** Goes on after the next marker, if that is a restart marker. */
  restart(): void {
    const { data } = this;
    const isMarker = (at: number): boolean => data[at] === 0xff && data[at + 1]! % 255 !== 0;
    while (this.at < data.length && !isMarker(this.at)) this.at++;
    if (data[this.at + 1]! >> 3 !== 0xd0 >> 3) return;
    this.at += 2;
    this.heldCount = this.madeUpCount = 0;
  }

  private peek(): number {
    while (this.heldCount < 16) {
      let byte = this.data[this.at] ?? 0xff;
      if (byte !== 0xff) this.at++;
      else if (this.data[this.at + 1] === 0) this.at += 2;
      else [byte, this.madeUpCount] = [0, this.madeUpCount + 8];
      this.held = ((this.held & 0xffff) << 8) | byte;
      this.heldCount += 8;
    }
    return (this.held >> (this.heldCount - 16)) & 0xffff;
  }
}
