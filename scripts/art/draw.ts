import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Pixels } from '../../src/sheet/pixels';
import { paintIcon } from './icon';
import { paintSheet } from './sheet';

function save(name: string, { width, height, data }: Pixels): void {
  const png = new PNG({ width, height });
  png.data.set(data);
  writeFileSync(
    join(__dirname, '../../media', name),
    PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }),
  );
}

save('mascot.png', paintSheet());
save('icon.png', paintIcon());
