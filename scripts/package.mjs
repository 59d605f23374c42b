// npm run package [-- --repository ADDRESS]: leaves one .vsix in the project's root.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { addressFromManifest, addressFromOption } from './lib/address.mjs';
import { buildRelease, manifest, sizeLimit } from './lib/build.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

main(async () => {
  const { repository } = parseArgs({ options: { repository: { type: 'string' } } }).values;
  const address =
    repository === undefined ? addressFromManifest(manifest) : addressFromOption(repository);
  installDependencies();
  const { name, bytes, report } = await buildRelease(address);
  if (/\bWARNING\b|::warning/.test(report)) throw new Error(`vsce gave a warning.\n${report}`);
  const size = bytes.length;
  const summary = `${name} is ${Math.ceil(size / 1000)} KB`;
  if (size > sizeLimit) throw new Error(`${report}\n${summary}, over ${sizeLimit / 1000} KB.`);

  for (const old of readdirSync(root).filter((file) => file.endsWith('.vsix'))) {
    rmSync(join(root, old));
  }
  writeFileSync(join(root, name), bytes);
  console.log(
    address
      ? `The extension's page takes its pictures from ${address.pictures}/docs/images.`
      : "To give the extension's page its pictures and links to the docs: npm run package -- --repository ADDRESS",
  );
  console.log(`${summary}. Install it with: code --install-extension ${name}`);
});
