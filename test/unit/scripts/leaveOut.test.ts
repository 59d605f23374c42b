import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { generatorFields, unusedEnums } from '../../../scripts/lib/leaveOut.cjs';
import { root } from '../../../scripts/lib/paths.mjs';
import { COMMANDS } from '../../../src/protocol/commands/table';

async function bundled(contents: string) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'cjs',
    write: false,
    plugins: [generatorFields, unusedEnums],
  });
  const [{ text }] = outputFiles;
  const module = { exports: undefined };
  new Function('module', text)(module);
  return { text, ...module.exports };
}

describe('what a release leaves out', () => {
  it('is the notes and menus of the commands, and nothing that runs them', async () => {
    const release = await bundled("export { COMMANDS } from './src/protocol/commands/table'");
    const whatRuns = (table: typeof COMMANDS) =>
      Object.entries(table).map(([name, { title, aliases, keyBehaviour, argument }]) =>
        JSON.stringify([name, title, aliases, keyBehaviour, argument]),
      );
    assert.deepEqual(whatRuns(release.COMMANDS), whatRuns(COMMANDS));
    assert.doesNotMatch(release.text, /\.md\b|view\/title/);
  });

  it("is those of jsonc-parser's enums that are not imported", async () => {
    const release = await bundled("export { ScanError } from 'jsonc-parser/lib/esm/main.js'");
    assert.equal(release.ScanError.UnexpectedEndOfComment, 1);
    assert.doesNotMatch(release.text, /SyntaxKind\w*\["/);
  });
});
