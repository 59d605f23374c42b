import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'jsonc-parser';
import { root, temporaryFolder } from '../../../scripts/lib/paths.mjs';
import { run, startProgram } from '../../../scripts/lib/processes.mjs';
import { Machine } from './support/Machine';
import { UpdateServer } from './support/UpdateServer';

const readJson = (path: string) => parse(readFileSync(join(root, path), 'utf8'));

describe('a fresh clone', () => {
  const server = UpdateServer.forSuite();

  it('has its dependencies and every bundle by the time that F5 starts the debugger', async () => {
    const machine = new Machine(server.address);
    const clone = join(machine.home, 'my clone');
    const files = ['esbuild.js', 'package.json', 'package-lock.json', 'tsconfig.json'];
    for (const name of ['src', 'media', 'scripts', ...files]) {
      cpSync(join(root, name), join(clone, name), { recursive: true });
    }
    const [{ preLaunchTask }] = readJson('.vscode/launch.json').configurations;
    const task = readJson('.vscode/tasks.json').tasks.find(({ label }) => label === preLaunchTask);
    const { background } = task.problemMatcher;
    assert.ok(background.activeOnStart, 'VS Code gives up on a task that is silent for 5 s');
    const { scripts, main } = readJson('package.json');
    const [program, ...args] = scripts[task.script].split(' ');
    assert.equal(program, 'node');

    const { child, stop } = startProgram(process.execPath, args, { cwd: clone, env: machine.env });
    try {
      let output = '';
      for await (const line of createInterface({ input: child.stderr })) {
        output += `${line}\n`;
        if (new RegExp(background.endsPattern).test(line)) break;
      }
      const pages = ['games.json', 'sheetEditor.js', 'dots.css'].map(
        (file) => `dist/pages/${file}`,
      );
      const missing = [main, ...pages].filter((file) => !existsSync(join(clone, file)));
      assert.deepEqual(missing, [], output);
      assert.match(output, new RegExp(background.endsPattern));
      assert.deepEqual(
        machine.calls('npm').map(({ args }) => args[0]),
        ['ci'],
      );
    } finally {
      stop();
    }
  });

  it('has LF line ends where Git is set to CRLF, and samples as they were written', () => {
    const cwd = temporaryFolder();
    // Under a Git hook, GIT_DIR and its kin would point these commands at the real repository.
    const env = { PATH: process.env.PATH };
    const git = (...args: string[]) =>
      run('git', ['-c', 'core.autocrlf=true', ...args], { cwd, env });
    cpSync(join(root, '.gitattributes'), join(cwd, '.gitattributes'));
    mkdirSync(join(cwd, 'test/unit/samples'), { recursive: true });
    const files = { 'code.ts': 'a\nb\n', 'test/unit/samples/atlas.txt': 'a\r\nb\n' };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    git('init');
    git('add', '.');
    for (const name of Object.keys(files)) rmSync(join(cwd, name));
    git('checkout-index', '--all', '--force');
    for (const [name, text] of Object.entries(files)) {
      assert.equal(readFileSync(join(cwd, name), 'utf8'), text);
    }
  });
});
