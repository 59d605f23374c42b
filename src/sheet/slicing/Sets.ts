/** The numbers from 0, gathered into sets by union-find. */
export class Sets {
  private readonly parents: Int32Array;

  constructor(public count: number) {
    this.parents = new Int32Array(count);
    for (let item = 0; item < count; item++) this.parents[item] = item;
  }

  join(a: number, b: number): void {
    const { parents } = this;
    while (parents[a] !== a) a = parents[a] = parents[parents[a]!]!;
    while (parents[b] !== b) b = parents[b] = parents[parents[b]!]!;
    if (a === b) return;
    parents[Math.max(a, b)] = Math.min(a, b);
    this.count--;
  }

  /** The set of each, numbered in the order in which the sets begin. Nothing can be joined after. */
  numbered(): Int32Array {
    const { parents } = this;
    // A parent comes before its children, so its entry already holds the set's number.
    for (let item = 0, next = 0; item < parents.length; item++) {
      parents[item] = parents[item] === item ? next++ : parents[parents[item]!]!;
    }
    return parents;
  }
}
