/** A 32-bit hash of numbers, mixed as in MurmurHash3. Files hold its results: do not change it. */
export class Hash {
  constructor(private state = 0) {}

  add(...numbers: number[]): this {
    return this.addWords(Int32Array.from(numbers));
  }

  /** `count` words, the first at `start` and each `step` after the last. */
  addWords(words: Int32Array, start = 0, count = words.length, step = 1): this {
    let { state } = this;
    for (let at = start, left = count; left > 0; left--, at += step) {
      const word = Math.imul(words[at]!, 0xcc9e2d51);
      state ^= Math.imul((word << 15) | (word >>> 17), 0x1b873593);
      state = (Math.imul((state << 13) | (state >>> 19), 5) + 0xe6546b64) | 0;
    }
    this.state = state;
    return this;
  }

  /** Eight hexadecimal digits. */
  toString(): string {
    let { state } = this;
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    return ((state ^ (state >>> 16)) >>> 0).toString(16).padStart(8, '0');
  }
}
