// npm run vscode:prepublish: what `vsce package` and `vsce publish` run first, in the project's root.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { prepareRelease } from './lib/build.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

main(async () => {
  installDependencies();
  // A bundle of an earlier build would be shipped.
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // vsce does not pass its options on. If it has no address, it stops and asks for one.
  prepareRelease(root, { hasAddress: true });
});
