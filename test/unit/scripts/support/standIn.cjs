// Plays the programs that the scripts start. Its first argument is the role; each call is logged.
const { spawn } = require('node:child_process');
const { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const [role, ...args] = process.argv.slice(2);
const { env } = process;
const acts = (behaviour) => env.STAND_IN_BEHAVIOUR === behaviour;
const option = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3);

function fail(code, message) {
  console.error(message);
  process.exitCode = code;
}

const roles = {
  /** VS Code's `code` command. */
  cli() {
    if (acts('lacks a library')) return fail(127, 'libnss3.so: cannot open shared object file');
    if (!env.DONT_PROMPT_WSL_INSTALL) return fail(1, 'Do you want to continue anyway? [y/N]');
    const vsix = option('install-extension');
    if (vsix && !existsSync(vsix)) fail(1, `There is no ${vsix}`);
  },

  /** VS Code's executable. */
  app() {
    if (acts('exits')) return fail(3, 'Missing X server or $DISPLAY');
    if (acts('exits quietly') || option('extensionTestsPath')) return;
    writeFileSync(join(option('user-data-dir'), '../opened'), '');
    if (acts('crashes later')) return fail(5, 'The renderer is gone');
    if (acts('stays open')) {
      // A helper process, which holds a connection for as long as it lives.
      const helper = `require('node:net').connect(${env.STAND_IN_PORT}, '127.0.0.1')`;
      spawn(process.execPath, ['-e', helper], { stdio: 'ignore' });
    }
  },

  micromamba() {
    const folder = args[args.indexOf('-p') + 1];
    if (existsSync(folder)) return fail(1, 'Non-conda folder exists at prefix');
    mkdirSync(join(folder, 'bin'), { recursive: true });
    writeFileSync(join(folder, 'bin/code-server'), '');
    if (acts('is interrupted')) return fail(1, 'No space left on device');
    mkdirSync(join(folder, 'conda-meta'));
    writeFileSync(join(folder, 'conda-meta', `${args.at(-1).replace('=', '-')}-0.json`), '{}');
  },

  npm() {
    symlinkSync(join(__dirname, '../../../../node_modules'), 'node_modules', 'junction');
  },
};

appendFileSync(env.STAND_IN_LOG, `${JSON.stringify({ role, args, env })}\n`);
roles[role]();
