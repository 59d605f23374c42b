// Usage: npm run bench:rectangles
// The measuring is bundled as the extension is, because tsx makes every closure slow to create.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const entryPoints = [join(__dirname, 'rectangles', 'measure.ts')];
const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: 'node', write: false });
const { status } = spawnSync(process.execPath, ['-'], {
  input: outputFiles[0].text,
  stdio: ['pipe', 'inherit', 'inherit'],
});
process.exitCode = status === 0 ? 0 : 1;
