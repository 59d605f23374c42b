import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

const ROOT = join(__dirname, '../..');

type Imports = Map<string, string[]>;

/** For each source file, the others that it imports, even if only for a type. */
function importsIn(folders: string[]): Imports {
  const files = new Set(
    folders
      .flatMap((folder) =>
        readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
          (name) => `${folder}/${name.replaceAll('\\', '/')}`,
        ),
      )
      .filter((file) => /\.(ts|[cm]?js)$/.test(file)),
  );
  const importsOf = (file: string): string[] =>
    ts
      .preProcessFile(readFileSync(join(ROOT, file), 'utf8'), true, true)
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`, `${path}/index.ts`].filter((to) => files.has(to)));
  return new Map([...files].map((file) => [file, importsOf(file)]));
}

function findCircles(imports: Imports): string[] {
  const circles: string[] = [];
  const visited = new Set<string>();
  const visit = (file: string, path: string[]): void => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of imports.get(file)) visit(next, [...path, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

describe('imports', () => {
  it('form no circle in src, scripts and bench', () => {
    const imports = importsIn(['src', 'scripts', 'bench']);
    assert.ok(imports.get('scripts/engines/phaser.ts').includes('scripts/engines/Engine.ts'));
    assert.deepEqual(findCircles(imports), []);
  });

  it('are reported when they do form one', () => {
    const imports = new Map(Object.entries({ a: ['b', 'c'], b: ['c'], c: ['d'], d: ['b'] }));
    assert.deepEqual(findCircles(imports), ['b → c → d → b']);
  });
});
