import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript';
import { parser } from 'typescript-eslint';
import { clearVerdict } from '../../../scripts/lib/clearVerdict.mjs';
import { temporaryFolder } from '../../../scripts/lib/paths.mjs';

const clear = [
  '() => { act(); }',
  'async () => act()',
  '() => names.length > 0',
  'async () => names.join()',
  '() => { if (names.length > 0) return; act(); }',
];

const unclear = [
  '() => names[0]',
  'async () => names[0]?.length',
  'async () => anything.won',
  '() => { if (names.length > 0) return false; }',
  'anything',
];

describe("The lint rule for eventually's checks", () => {
  it('refuses just those whose value can be undefined', () => {
    const checks = [...clear, ...unclear];
    const code = `${checks.map((check) => `eventually(${check});`).join('\n')}
      declare const names: string[], anything: any, act: () => void;`;
    const cwd = temporaryFolder();
    const file = join(cwd, 'checks.ts');
    writeFileSync(file, code);
    const options = { strict: true, noUncheckedIndexedAccess: true, types: [] };
    const programs = [ts.createProgram([file], { ...options, lib: ['lib.es2015.d.ts'] })];
    const config = {
      files: ['*.ts'],
      languageOptions: { parser, parserOptions: { programs } },
      plugins: { own: { rules: { clearVerdict } } },
      rules: { 'own/clearVerdict': 'error' },
    } as Linter.Config;
    const refused = new Linter({ cwd }).verify(code, config, file);
    assert.deepEqual(
      refused.map(({ line }) => checks[line - 1]),
      unclear,
    );
  });
});
