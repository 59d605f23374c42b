import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Pixels } from '../../src/sheet/pixels';
import { paintIcon } from './icon';
import { encodeIndexedPng } from './indexedPng';
import { paintLargePanda, paintMascot, paintSmallPanda } from './sheet';

const MEDIA = join(__dirname, '../../media');

async function saveIndexed(name: string, pixels: Pixels): Promise<void> {
  writeFileSync(join(MEDIA, name), await encodeIndexedPng(pixels));
}

function save(name: string, { width, height, data }: Pixels): void {
  const png = new PNG({ width, height });
  png.data.set(data);
  writeFileSync(join(MEDIA, name), PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }));
}

save('mascot.png', paintMascot());
save('icon.png', paintIcon());
void saveIndexed('moods.png', paintLargePanda());
void saveIndexed('companion.png', paintSmallPanda());
