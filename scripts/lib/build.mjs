import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, temporaryFolder } from './paths.mjs';
import { run } from './processes.mjs';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The most bytes that the .vsix may have. */
export const sizeLimit = 400_000;

const inputs = [
  'src',
  'media',
  'package.json',
  'tsconfig.json',
  'esbuild.js',
  '.vscodeignore',
  'README.md',
  'LICENSE',
];

/**
 * Builds a copy of the extension and returns its folder. A copy holds no stale bundle, and
 * disturbs neither `npm run watch` nor another test run.
 */
export function buildCopy(...flags) {
  const copy = temporaryFolder();
  for (const name of inputs.filter((input) => existsSync(join(root, input)))) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  run(process.execPath, ['esbuild.js', ...flags], { cwd: copy });
  return copy;
}

/** Packages a production build in a temporary folder, and returns the .vsix and vsce's report. */
export function buildPackage() {
  const copy = buildCopy('--production');
  const readme = join(copy, 'README.md');
  if (existsSync(readme)) writeFileSync(readme, withoutLocalLinks(readFileSync(readme, 'utf8')));
  writeFileSync(join(copy, 'ThirdPartyNotices.txt'), thirdPartyNotices());
  writeFileSync(join(copy, 'package.json'), shippedManifest());

  const vsix = join(copy, `${manifest.name}-${manifest.version}.vsix`);
  const vsce = join(root, 'node_modules/@vscode/vsce/vsce');
  const flags = ['--no-dependencies', '--allow-missing-repository', '--out', vsix];
  return { vsix, report: run(process.execPath, [vsce, 'package', ...flags], { cwd: copy }) };
}

/** The package as it is released: its file name, its bytes and vsce's report. */
export async function buildRelease() {
  const { vsix, report } = buildPackage();
  // This module is imported before the dependencies are installed.
  const { recompress } = await import('./recompress.mjs');
  return { name: basename(vsix), bytes: await recompress(readFileSync(vsix)), report };
}

/** The manifest without its indentation, and without what only the project's tools read. */
function shippedManifest() {
  const forTools = ['scripts', 'prettier', 'devDependencies', 'dependencies'];
  const fields = Object.entries(manifest).filter(([field]) => !forTools.includes(field));
  return JSON.stringify(Object.fromEntries(fields));
}

/** docs/ is not in the package, and the Extensions view shows only https images and links. */
function withoutLocalLinks(markdown) {
  return markdown
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)|<img\s[^>]*src="(?!https:)[^>]*>/g, '')
    .replace(/\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g, '$1');
}

/** The licences of the run-time dependencies, which esbuild copies into the bundles. */
function thirdPartyNotices() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path, { version }]) => {
      const name = path.split('node_modules/').at(-1);
      // A codec that was compiled to WebAssembly has a licence of its own.
      const licences = [path, `${path}/codec`].flatMap(licencesIn);
      if (licences.length === 0) throw new Error(`${name} has no licence file to ship with it.`);
      return `${name} ${version}\n\n${licences.join('\n\n')}\n`;
    })
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function licencesIn(folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(root, folder, file), 'utf8').trim());
}
