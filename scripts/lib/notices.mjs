import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';

/** A line that names a holder. Apache's text has lines that begin with a lower-case "copyright". */
const COPYRIGHT = /^ *Copyright .*$/gm;
const MIT_TITLE = /^(The )?MIT License( \(MIT\))?/;

/** The licences of the run-time dependencies, which esbuild copies into the bundles. */
export function thirdPartyNotices() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const licences = Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .flatMap(([path, { version }]) => {
      const name = `${path.split('node_modules/').at(-1)} ${version}`;
      const own = licencesIn(path).map((text) => ({ name, text }));
      if (own.length === 0) throw new Error(`${name} has no licence file to ship with it.`);
      // A codec that was compiled to WebAssembly has a licence of its own.
      const ofCodec = licencesIn(`${path}/codec`).map((text) => ({ name: `${name}, codec`, text }));
      return [...own, ...ofCodec];
    });
  return listLicences(licences);
}

/** Each set of terms once, under the names and copyright lines of all who use it. */
export function listLicences(licences) {
  const groups = new Map();
  for (const { name, text } of licences) {
    const terms = text
      .replaceAll('\r', '')
      .replace(MIT_TITLE, 'MIT License')
      .replace(COPYRIGHT, '')
      .replace(/^ +/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    const words = terms.replace(/\s+/g, ' ');
    if (!groups.has(words)) groups.set(words, { terms, holders: [] });
    const copyrights = (text.match(COPYRIGHT) ?? []).map((line) => line.trim());
    groups.get(words).holders.push([name, ...copyrights].join('\n'));
  }
  return [...groups.values()]
    .map(({ terms, holders }) => `${[...holders, terms].join('\n\n')}\n`)
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function licencesIn(folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(root, folder, file), 'utf8').trim());
}
