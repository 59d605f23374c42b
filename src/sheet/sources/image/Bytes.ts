export const CUT_SHORT = 'The file is cut short: it is damaged, or still being written.';

/** A file's bytes. Reading past the end means that the file is cut short, and says so. */
export class Bytes {
  private readonly view: DataView;

  constructor(readonly data: Uint8Array) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  requireLength(end: number): void {
    if (end > this.data.length) throw new Error(CUT_SHORT);
  }

  byte(at: number): number {
    this.requireLength(at + 1);
    return this.view.getUint8(at);
  }

  uint16(at: number, order: ByteOrder): number {
    this.requireLength(at + 2);
    return this.view.getUint16(at, order === 'little');
  }

  uint32(at: number, order: ByteOrder): number {
    this.requireLength(at + 4);
    return this.view.getUint32(at, order === 'little');
  }

  /** One character per byte; shorter where the file ends. */
  text(at: number, length: number): string {
    return String.fromCharCode(...this.data.subarray(at, at + length));
  }

  /** Where the next such byte is. */
  find(byte: number, from: number): number {
    const at = this.data.indexOf(byte, from);
    if (at < 0) throw new Error(CUT_SHORT);
    return at;
  }

  part(start: number, end: number): Bytes {
    return new Bytes(this.data.subarray(start, end));
  }
}

export type ByteOrder = 'big' | 'little';
