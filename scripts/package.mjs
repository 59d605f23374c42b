// npm run package: leaves one .vsix in the project's root.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildRelease, sizeLimit } from './lib/build.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

main(async () => {
  installDependencies();
  const { name, bytes, report } = await buildRelease();
  if (/\bWARNING\b|::warning/.test(report)) throw new Error(`vsce gave a warning.\n${report}`);
  const size = bytes.length;
  const summary = `${name} is ${Math.ceil(size / 1000)} KB`;
  if (size > sizeLimit) throw new Error(`${report}\n${summary}, over ${sizeLimit / 1000} KB.`);

  for (const old of readdirSync(root).filter((file) => file.endsWith('.vsix'))) {
    rmSync(join(root, old));
  }
  writeFileSync(join(root, name), bytes);
  console.log(`${summary}. Install it with: code --install-extension ${name}`);
});
