// Work on large values that would otherwise hold the host's thread.

/** A list as JSON texts of a few items each. Texts cross between threads much faster than objects. */
export type PackedList<Item> = readonly string[] & { readonly item?: Item };

const CHARACTERS_IN_A_TEXT = 50_000;
const BYTES_IN_A_COPY = 2 ** 20;
const SLICE_MS = 8;

export async function packList<Item>(items: readonly Item[]): Promise<PackedList<Item>> {
  const texts: string[] = [];
  let [batch, characters]: [string[], number] = [[], 0];
  await inSlices(items.length, 1, (at) => {
    const text = JSON.stringify(items[at]);
    batch.push(text);
    characters += text.length;
    if (characters < CHARACTERS_IN_A_TEXT && at < items.length - 1) return;
    texts.push(`[${batch.join()}]`);
    [batch, characters] = [[], 0];
  });
  return texts;
}

export async function unpackList<Item>(texts: PackedList<Item>): Promise<Item[]> {
  const items: Item[] = [];
  await inSlices(texts.length, 1, (at) => {
    items.push(...(JSON.parse(texts[at] ?? '[]') as Item[]));
  });
  return items;
}

/** A plain array with a buffer of its own, which can be handed to another thread. */
export async function copyBytes(bytes: Uint8Array): Promise<Uint8Array> {
  const copy = new Uint8Array(bytes.length);
  await inSlices(bytes.length, BYTES_IN_A_COPY, (start, end) => {
    copy.set(bytes.subarray(start, end), start);
  });
  return copy;
}

async function inSlices(
  length: number,
  step: number,
  work: (start: number, end: number) => void,
): Promise<void> {
  let began = performance.now();
  for (let start = 0; start < length; start += step) {
    if (performance.now() - began > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
    work(start, start + step);
  }
}
