// npm run watch, which F5 runs first: builds into dist, and again on each save.
import { spawnSync } from 'node:child_process';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { main, run } from './lib/processes.mjs';

main(async () => {
  installDependencies();
  // The debugger starts when the watcher reports its first bundle, so the others must be there.
  // An error in the source is for the watcher to report.
  spawnSync(process.execPath, ['esbuild.js'], { cwd: root, stdio: 'ignore' });
  run(process.execPath, ['esbuild.js', '--watch'], { cwd: root, stdio: 'inherit' });
});
