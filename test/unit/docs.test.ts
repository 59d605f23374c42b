import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = join(__dirname, '../..');
const read = (...path: string[]) => readFileSync(join(root, ...path), 'utf8');
const pages = ['architecture.md', 'teaching.md'].map((name) => read('docs', name)).join('\n');

describe('The pages about the code', () => {
  it('name only files that exist, but for those that an exercise adds', () => {
    const lines = pages.split('\n').filter((line) => !line.includes('(new)'));
    const paths = [...lines.join().matchAll(/`((?:src|test|docs|media)\/[\w./]+)`/g)];
    assert.ok(paths.length > 20);
    assert.deepEqual(
      paths.map(([, path]) => path).filter((path) => !existsSync(join(root, path))),
      [],
    );
  });

  it('draw only classes that exist', () => {
    const source = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => read('src', name))
      .join('\n');
    const diagrams = pages.match(/```mermaid[^]*?```/g);
    const names = new Set(diagrams.join().match(/\b[A-Z]\w+/g));
    assert.equal(diagrams.length, 3);
    assert.deepEqual(
      [...names].filter((name) => !new RegExp(`(class|interface) ${name}\\b`).test(source)),
      [],
    );
  });
});

describe('The README and the docs', () => {
  const names = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const prose = (path: string) => read(path).replace(/```[^]*?```/g, '');
  const anchorsOf = (path: string) =>
    [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  it('link only to files and headings that exist', () => {
    const links = ['README.md', ...names.map((name) => `docs/${name}`)].flatMap((page) =>
      [...prose(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
        page,
        path: file ? join(dirname(page), file) : page,
        anchor,
      })),
    );
    assert.ok(links.length > 50);
    const isDead = ({ path, anchor }) =>
      !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor));
    assert.deepEqual(links.filter(isDead), []);
  });
});
