import type { Bytes } from '../Bytes';
import { damagedError } from '../damaged';
import type { BitReader, HuffmanTable } from './BitReader';
import type { Channel } from './channels';

interface Part {
  readonly channel: Channel;
  /** For each block's first coefficient, its mean, and for the others. */
  readonly meanTable: HuffmanTable | undefined;
  readonly detailTable: HuffmanTable | undefined;
  lastMean: number;
}

/**
 * Reads one scan into its channels. In a progressive JPEG, a scan holds only some coefficients of
 * each block, and either their upper bits or one more bit.
 */
export class ScanReader {
  private readonly parts: Part[];
  private readonly first: number;
  private readonly last: number;
  private readonly isRefining: boolean;
  private readonly shift: number;
  /** How many blocks, from this one on, have no more new coefficients. */
  private emptyBlocks = 0;

  constructor(
    header: Bytes,
    channels: readonly Channel[],
    tables: ReadonlyMap<number, HuffmanTable>,
    private readonly isProgressive: boolean,
    private readonly reader: BitReader,
  ) {
    const unused = [...channels];
    this.parts = Array.from({ length: header.byte(0) }, (_, index) => {
      const found = unused.findIndex(({ id }) => id === header.byte(1 + 2 * index));
      if (found < 0) throw damagedError();
      const chosen = header.byte(2 + 2 * index);
      const [meanTable, detailTable] = [tables.get(chosen >> 4), tables.get(16 + (chosen & 15))];
      return { channel: unused.splice(found, 1)[0]!, meanTable, detailTable, lastMean: 0 };
    });
    const at = 1 + 2 * this.parts.length;
    const bits = isProgressive ? header.byte(at + 2) : 0;
    [this.first, this.last] = isProgressive ? [header.byte(at), header.byte(at + 1)] : [0, 63];
    [this.isRefining, this.shift] = [bits >> 4 > 0, bits & 15];
    if (this.parts.length === 0 || this.last > 63) throw damagedError();
  }

  read(restartInterval: number): void {
    const { channel } = this.parts[0]!;
    // A channel on its own is coded block by block, without the padding that fills its units.
    const isAlone = this.parts.length === 1;
    const columns = isAlone ? Math.ceil(channel.width / 8) : channel.columns / channel.across;
    const rows = isAlone ? Math.ceil(channel.height / 8) : channel.rows / channel.down;
    for (let unit = 0; unit < columns * rows; unit++) {
      if (unit > 0 && unit % restartInterval === 0) this.restart();
      if (this.reader.hasRunOut) continue;
      for (const part of this.parts) {
        const across = isAlone ? 1 : part.channel.across;
        const down = isAlone ? 1 : part.channel.down;
        const corner =
          Math.floor(unit / columns) * down * part.channel.columns + (unit % columns) * across;
        for (let y = 0; y < down; y++) {
          for (let x = 0; x < across; x++) {
            this.readBlock(part, 64 * (corner + y * part.channel.columns + x));
          }
        }
      }
    }
  }

  private restart(): void {
    this.reader.restart();
    this.emptyBlocks = 0;
    for (const part of this.parts) part.lastMean = 0;
  }

  private readBlock(part: Part, block: number): void {
    const { coefficients } = part.channel;
    if (this.first === 0 && this.isRefining) {
      coefficients[block]! |= this.reader.bits(1) << this.shift;
    } else if (this.first === 0) {
      if (!part.meanTable) throw damagedError();
      part.lastMean += this.reader.signed(this.reader.symbol(part.meanTable) & 15);
      coefficients[block] = part.lastMean << this.shift;
    }
    if (this.last === 0) return;
    if (!part.detailTable) throw damagedError();
    const [from, to] = [block + Math.max(this.first, 1), block + this.last];
    if (this.isRefining) this.refineDetail(coefficients, from, to, part.detailTable);
    else this.readDetail(coefficients, from, to, part.detailTable);
    if (this.emptyBlocks > 0) this.emptyBlocks--;
  }

  /** A symbol is a count of zeros and the size of the value after them. */
  private readDetail(values: Int16Array, from: number, to: number, table: HuffmanTable): void {
    for (let at = from; at <= to && this.emptyBlocks === 0; at++) {
      const symbol = this.reader.symbol(table);
      if (this.endsBlock(symbol)) return;
      at += symbol >> 4;
      if (symbol & 15) values[Math.min(at, to)] = this.reader.signed(symbol & 15) << this.shift;
    }
  }

  /** A new value is one step from zero. Each older one that is passed gets one more bit. */
  private refineDetail(values: Int16Array, from: number, to: number, table: HuffmanTable): void {
    const step = 1 << this.shift;
    for (let at = from; at <= to; at++) {
      let [zeros, value] = [64, 0];
      const symbol = this.emptyBlocks > 0 ? undefined : this.reader.symbol(table);
      if (symbol !== undefined && !this.endsBlock(symbol)) {
        zeros = symbol >> 4;
        if (symbol & 15) value = this.reader.bits(1) ? step : -step;
      }
      for (; at <= to && (values[at] !== 0 || zeros-- > 0); at++) {
        if (values[at] !== 0 && this.reader.bits(1)) values[at]! += values[at]! > 0 ? step : -step;
      }
      if (at <= to) values[at] = value;
    }
  }

  private endsBlock(symbol: number): boolean {
    const zeros = symbol >> 4;
    if ((symbol & 15) !== 0 || zeros === 15) return false;
    if (this.isProgressive) this.emptyBlocks = (1 << zeros) + this.reader.bits(zeros);
    return true;
  }
}
