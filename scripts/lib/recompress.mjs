import { deflateAsync } from '@gfx/zopfli';
import { unzipSync, Zip, ZipPassThrough } from 'fflate';

const DEFLATE = 8;

/** An entry that is written as `deflated`. Its base class works out the checksum and the size. */
class DeflatedEntry extends ZipPassThrough {
  constructor(name, deflated) {
    super(name);
    this.compression = DEFLATE;
    this.deflated = deflated;
  }

  process() {
    this.ondata(null, this.deflated, true);
  }
}

/** The same files in a zip about 4% smaller. Zopfli takes seconds, so only a release gets this. */
export async function recompress(archive) {
  const chunks = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    const entry = new DeflatedEntry(name, await deflateAsync(bytes, {}));
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
