import { strFromU8 } from 'fflate';
import { damaged } from './Sprite';

/** Reads the fields of one part of the file in order, by the names of the specification's types. */
export class Fields {
  private readonly view: DataView;
  private at = 0;

  /** `part` names it in a message, such as `a chunk of frame 3`. */
  constructor(
    private readonly data: Uint8Array,
    private readonly part: string,
  ) {
    this.view = new DataView(data.buffer, data.byteOffset, data.length);
  }

  byte(): number {
    return this.view.getUint8(this.skip(1));
  }

  word(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  short(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  dword(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  long(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  string(): string {
    return strFromU8(this.bytes(this.word()));
  }

  /** All that are left, by default. */
  bytes(count = this.data.length - this.at): Uint8Array {
    return this.data.subarray(this.skip(count), this.at);
  }

  /** Returns where the skipped bytes begin. */
  skip(count: number): number {
    if (count < 0 || this.at + count > this.data.length) throw damaged(`${this.part} ends early`);
    this.at += count;
    return this.at - count;
  }
}
