import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addressFromManifest } from './address.mjs';
import { extensionPage } from './extensionPage.mjs';
import { thirdPartyNotices } from './notices.mjs';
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
  'scripts/lib',
  '.vscodeignore',
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
];

/**
 * Builds a copy of the extension and returns its folder. A copy holds no stale bundle, and
 * disturbs neither `npm run watch` nor another test run.
 */
export function buildCopy() {
  const copy = copyInputs();
  run(process.execPath, ['esbuild.js'], { cwd: copy });
  return copy;
}

function copyInputs() {
  const copy = temporaryFolder();
  for (const name of inputs) cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

/** Writes all that vsce packages besides the sources: the bundles, the page and the notices. */
export function prepareRelease(folder, { hasAddress }) {
  run(process.execPath, ['esbuild.js', '--production'], { cwd: folder });
  const readme = readFileSync(join(folder, 'README.md'), 'utf8');
  writeFileSync(join(folder, manifest.vsce.readmePath), extensionPage(readme, { hasAddress }));
  writeFileSync(join(folder, 'ThirdPartyNotices.txt'), thirdPartyNotices());
}

/** Packages a production build in a temporary folder, and returns the .vsix and vsce's report. */
export function buildPackage(address = addressFromManifest(manifest)) {
  const copy = copyInputs();
  prepareRelease(copy, { hasAddress: address !== undefined });
  writeFileSync(join(copy, 'package.json'), shippedManifest(address));
  for (const { url } of manifest.contributes.jsonValidation) {
    const schema = join(copy, url);
    writeFileSync(schema, JSON.stringify(JSON.parse(readFileSync(schema, 'utf8'))));
  }

  const vsix = join(copy, `${manifest.name}-${manifest.version}.vsix`);
  const vsce = join(root, 'node_modules/@vscode/vsce/vsce');
  const flags = ['--out', vsix];
  if (address) flags.push('--baseContentUrl', address.links, '--baseImagesUrl', address.pictures);
  return { vsix, report: run(process.execPath, [vsce, 'package', ...flags], { cwd: copy }) };
}

/** The package as it is released: its file name, its bytes and vsce's report. */
export async function buildRelease(address) {
  const { vsix, report } = buildPackage(address);
  // This module is imported before the dependencies are installed.
  const { recompress } = await import('./recompress.mjs');
  return { name: basename(vsix), bytes: await recompress(readFileSync(vsix)), report };
}

/**
 * The manifest without its indentation, and without what only the project's tools read. Having no
 * `scripts`, it does not make vsce build again.
 */
function shippedManifest(address) {
  const forTools = ['scripts', 'prettier', 'devDependencies', 'dependencies'];
  const fields = Object.entries(manifest).filter(([field]) => !forTools.includes(field));
  const repository = address?.repository ?? manifest.repository;
  return JSON.stringify({ ...Object.fromEntries(fields), repository });
}
