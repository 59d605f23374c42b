// Usage: npm run bench:rectangles
// The measuring is bundled as the extension is, because tsx makes every closure slow to create.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

for (const name of ['measure.ts', 'measureJudge.ts']) {
  const entryPoints = [join(__dirname, 'rectangles', name)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: 'node', write: false });
  const { status } = spawnSync(process.execPath, ['-'], {
    input: outputFiles[0].text,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  if (status !== 0) process.exitCode = 1;
}
