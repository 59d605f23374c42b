import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressFromManifest, addressFromOption } from '../../../scripts/lib/address.mjs';
import { extensionPage } from '../../../scripts/lib/extensionPage.mjs';
import { root } from '../../../scripts/lib/paths.mjs';

const linked = (text: string) => extensionPage(text, { hasAddress: true });
const alone = (text: string) => extensionPage(text, { hasAddress: false });
const read = (name: string) => readFileSync(join(root, name), 'utf8');
const targetsIn = (page: string) => [...page.matchAll(/\]\(([^)]*)\)/g)].map(([, to]) => to);

describe("the extension's page", () => {
  it('leaves out what is for a clone, and a heading that then has nothing', () => {
    const span = '<!-- clone only -->\n\n```sh\nnpm test\n```\n\n<!-- /clone only -->';
    const readme = `# A\n\n## B\n\n### C\n\n${span}\n\n## D\n\n### E\n\nText.\n\n## F\n\n${span}\n`;
    for (const page of [linked, alone])
      assert.equal(page(readme), '# A\n\n## D\n\n### E\n\nText.\n');
  });

  it('keeps words about the docs only with an address, whatever the line ends', () => {
    const readme = 'A<!-- needs address -->; see [B](b.md)<!-- /needs address -->.\r\n\r\nC.\r\n';
    assert.equal(linked(readme), 'A; see [B](b.md).\n\nC.\n');
    assert.equal(alone(readme), 'A.\n\nC.\n');
  });

  it('refuses a marker without its partner', () => {
    const [open, close] = ['<!-- clone only -->', '<!-- /clone only -->'];
    for (const readme of [open, close, `${open} a ${open} b ${close}`]) {
      assert.throws(() => linked(readme), /needs its "<!-- \/clone only -->"/);
    }
  });

  it('without an address, drops local pictures and keeps the words of local links', () => {
    const pictures = '![A](a.gif)\n\n<img width="9" src="b.png">\n\n[![C](c.png)](c.md)';
    assert.equal(
      alone(`One.\n\n${pictures}\n\n[The \`x\`\nfile](x.md#y).`),
      'One.\n\nThe `x`\nfile.\n',
    );
  });

  it('without an address, drops a table of pages and keeps any other', () => {
    const table = (cell: string) =>
      `| Page | Has |\n| - | - |\n| [A](a.md) | a |\n| ${cell} | b |\n`;
    assert.equal(alone(`Text.\n\n## Docs\n\n${table('[B](b.md)')}`), 'Text.\n');
    assert.equal(alone(table('B')), '| Page | Has |\n| - | - |\n| A | a |\n| B | b |\n');
  });

  it('leaves code, anchors and public addresses alone', () => {
    const readme = [
      '[A](#a) [B](https://example.com/b) ![C](https://example.com/c.png) `d[0](e)`',
      '```sh\n## one\n\n\n## two\nf[1](g) <!-- clone only -->\n```\n',
    ].join('\n\n');
    assert.equal(alone(readme), readme);
  });

  it('is made from the README with its pictures and links, all of files that exist', () => {
    const targets = targetsIn(linked(read('README.md'))).filter((to) => !/^(https:|#)/.test(to));
    assert.ok(targets.includes('docs/images/tour.gif') && targets.includes('docs/commands.md'));
    assert.deepEqual(
      targets.filter((to) => !existsSync(join(root, to.replace(/#.*/, '')))),
      [],
    );
  });

  it('tells a user nothing about a clone, and without an address leads to no file', () => {
    assert.doesNotMatch(linked(read('README.md')), /npm (start|test)|<!--/);
    const pages = alone(read('README.md')) + read('CHANGELOG.md');
    assert.deepEqual(
      targetsIn(pages).filter((to) => !/^(https:|#)/.test(to)),
      [],
    );
  });

  it('has a changelog that begins with the version of the manifest and the lock file', () => {
    const [, version] = /^## (.*)/m.exec(read('CHANGELOG.md'));
    assert.equal(JSON.parse(read('package.json')).version, version);
    assert.equal(JSON.parse(read('package-lock.json')).version, version);
  });
});

describe("the address of the project's files", () => {
  const onGitHub = {
    repository: 'https://github.com/owner/name',
    links: 'https://github.com/owner/name/blob/HEAD',
    pictures: 'https://github.com/owner/name/raw/HEAD',
  };

  it('is worked out for GitHub and GitLab, and else is the folder given', () => {
    for (const end of ['', '/', '.git']) {
      assert.deepEqual(addressFromOption(onGitHub.repository + end), onGitHub);
    }
    const { pictures } = addressFromOption('https://gitlab.com/group/part/name');
    assert.equal(pictures, 'https://gitlab.com/group/part/name/-/raw/HEAD');
    assert.deepEqual(addressFromOption('https://example.com/files/'), {
      links: 'https://example.com/files',
      pictures: 'https://example.com/files',
    });
  });

  it('is refused if no picture could come from it, or it would publish a password', () => {
    for (const option of [
      '',
      'a/b',
      'http://example.com',
      'https://a:b@example.com',
      'https://example.com/?a',
    ]) {
      assert.throws(() => addressFromOption(option), /needs an https address/);
    }
    for (const option of [
      'https://github.com/a/b/tree/main',
      'https://gitlab.com/a/b/-/tree/main',
    ]) {
      assert.throws(() => addressFromOption(option), /the repository's own address/);
    }
  });

  it("comes from package.json in each of npm's forms", () => {
    for (const url of [
      'owner/name',
      'github:owner/name',
      'git@github.com:owner/name.git',
      'git+https://github.com/owner/name.git',
      'git+ssh://git@github.com/owner/name.git',
    ]) {
      assert.deepEqual(addressFromManifest({ repository: url }), onGitHub);
      assert.deepEqual(addressFromManifest({ repository: { type: 'git', url } }), onGitHub);
    }
    assert.equal(addressFromManifest({}), undefined);
    assert.equal(addressFromManifest({ repository: 'https://example.com/a.git' }), undefined);
  });
});
