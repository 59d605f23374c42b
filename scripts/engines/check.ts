// Runs generated code in each real engine and compares its pixels with the expected picture.
// Name formats to run only those: npm run check:engines -- phaser love
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { writeCode } from '../../src/sheet/code/writeCode';
import { main } from '../lib/processes.mjs';
import type { Engine } from './Engine';
import { ENGINES } from './engines';
import { trials, type Trial } from './trials';

main(async () => {
  const formats = process.argv.slice(2);
  const unknown = formats.find((format) => !ENGINES.some((engine) => engine.format === format));
  if (unknown) throw new Error(`There is no engine for the format "${unknown}".`);
  const engines = ENGINES.filter(({ format }) => formats.length === 0 || formats.includes(format));

  const passes = [];
  for (const engine of engines.filter(({ missing }) => !missing)) {
    const drawable = trials().filter((trial) => engine.canDraw?.(trial) ?? true);
    for (const trial of drawable) passes.push(await check(engine, trial));
  }
  const absent = engines.filter(({ missing }) => missing);
  for (const { title, missing } of absent) console.log(`MISSING ${title}: ${missing}`);
  const failures = passes.filter((passed) => !passed).length;
  console.log(
    `${passes.length - failures} passed, ${failures} failed, ${absent.length} engines missing`,
  );
  process.exitCode = failures + absent.length > 0 ? 1 : 0;
});

async function check(engine: Engine, trial: Trial): Promise<boolean> {
  const { title, source, pages, shots, expected } = trial;
  const folder = mkdtempSync(join(tmpdir(), 'sidecade-engine-'));
  const files = source.images.map(({ name }) => name);
  files.forEach((file, page) => writeFileSync(join(folder, file), PNG.sync.write(pages[page])));
  writeFileSync(join(folder, 'expected.png'), PNG.sync.write(expected));
  const { width, height } = expected;
  writeFileSync(join(folder, 'trial.json'), JSON.stringify({ width, height, files, shots }));
  try {
    const version = await engine.draw(writeCode(engine.format, source), folder, trial);
    const actual = PNG.sync.read(readFileSync(join(folder, 'actual.png')));
    if (!actual.data.equals(expected.data))
      throw new Error('actual.png differs from expected.png.');
    console.log(`ok      ${engine.title} ${version}: ${title} (${shots.length} poses)`);
    rmSync(folder, { recursive: true });
    return true;
  } catch (error) {
    console.log(`FAILED  ${engine.title}: ${title}, in ${folder}\n${error.message}`);
    return false;
  }
}
