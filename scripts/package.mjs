// npm run package: leaves one .vsix in the project's root.
import { copyFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildPackage, sizeLimit } from './lib/build.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

main(async () => {
  installDependencies();
  const { vsix, report } = buildPackage();
  if (/\bWARNING\b|::warning/.test(report)) throw new Error(`vsce gave a warning.\n${report}`);
  const { size } = statSync(vsix);
  const summary = `${basename(vsix)} is ${Math.ceil(size / 1000)} KB`;
  if (size > sizeLimit) throw new Error(`${report}\n${summary}, over ${sizeLimit / 1000} KB.`);

  for (const old of readdirSync(root).filter((name) => name.endsWith('.vsix'))) {
    rmSync(join(root, old));
  }
  copyFileSync(vsix, join(root, basename(vsix)));
  console.log(`${summary}. Install it with: code --install-extension ${basename(vsix)}`);
});
