import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pixels } from '../../src/sheet/pixels';
import { paintIcon } from './icon';
import { encodeIndexedPng } from './indexedPng';
import { paintLargePanda, paintMascot, paintSmallPanda } from './sheet';

const MEDIA = join(__dirname, '../../media');

async function save(name: string, pixels: Pixels): Promise<void> {
  writeFileSync(join(MEDIA, name), await encodeIndexedPng(pixels));
}

void save('mascot.png', paintMascot());
void save('icon.png', paintIcon());
void save('moods.png', paintLargePanda());
void save('companion.png', paintSmallPanda());
