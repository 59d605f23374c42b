import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, run } from '../lib/processes.mjs';
import type { Engine } from './Engine';
import { phaser, phaserAtlas } from './phaser';
import { browserEngine } from './web';

const env = { ...process.env, SDL_AUDIODRIVER: 'dummy', ALSOFT_DRIVERS: 'null' };
const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;
const noWindow = needsXvfb && !findProgram('xvfb-run') ? 'install xvfb, or set DISPLAY' : undefined;

/** Runs one of the programs in games/, each of which prints the engine's version. */
function play(folder: string, program: string, args: string[]): string {
  const output = run(program, args, { cwd: folder, env, timeout: 120_000 });
  return /^version (.+)/m.exec(output)?.[1] ?? '';
}

function playInWindow(folder: string, program: string, args: string[]): string {
  return needsXvfb
    ? play(folder, 'xvfb-run', ['-a', program, ...args])
    : play(folder, program, args);
}

function copyGame(folder: string, ...files: string[]): void {
  for (const file of files) copyFileSync(join(__dirname, 'games', file), join(folder, file));
}

const python = ['python3', '/usr/bin/python3', 'python'].find(
  (program) => spawnSync(program, ['-c', 'import pygame']).status === 0,
);

const pygame: Engine = {
  title: 'pygame',
  format: 'pygame',
  missing: python ? undefined : 'install pygame for python3',
  draw(code, folder) {
    writeFileSync(join(folder, 'sheet.py'), code);
    copyGame(folder, 'main.py');
    return play(folder, python, ['main.py']);
  },
};

const love: Engine = {
  title: 'LÖVE',
  format: 'love',
  missing: findProgram('love', 'love.exe') ? noWindow : 'put love on PATH',
  draw(code, folder, { shots, expected }) {
    const rows = shots.map(({ name, time, mirrored, x, y }) => {
      const bytes = [...Buffer.from(name)].map((byte) => `\\${byte}`).join('');
      return `{ name = "${bytes}", time = ${time}, mirrored = ${mirrored}, x = ${x}, y = ${y} }`;
    });
    const trial = `return { width = ${expected.width}, height = ${expected.height}, ${rows.join(',\n')} }`;
    writeFileSync(join(folder, 'trial.lua'), trial);
    writeFileSync(join(folder, 'sheet.lua'), code);
    copyGame(folder, 'main.lua');
    return playInWindow(folder, 'love', ['.']);
  },
};

const monoGame: Engine = {
  title: 'MonoGame',
  format: 'monogame',
  missing:
    findProgram('dotnet', 'dotnet.exe') && existsSync(process.env.SIDECADE_MONOGAME ?? '')
      ? noWindow
      : "put dotnet 8 on PATH and set SIDECADE_MONOGAME to DesktopGL's MonoGame.Framework.dll",
  draw(code, folder) {
    writeFileSync(join(folder, 'Sheet.cs'), code);
    copyGame(folder, 'Program.cs', 'Trial.csproj');
    run('dotnet', ['build', '--disable-build-servers', '--source', '.', '-o', 'bin'], {
      cwd: folder,
    });
    return playInWindow(folder, 'dotnet', ['bin/Trial.dll']);
  },
};

const godotProgram = findProgram('godot4', 'godot', 'godot.exe');

const godot: Engine = {
  title: 'Godot',
  format: 'godot',
  missing: godotProgram ? noWindow : 'put Godot 4.3 or later on PATH as godot',
  draw(code, folder) {
    writeFileSync(join(folder, 'sheet.gd'), code);
    writeFileSync(join(folder, 'project.godot'), 'config_version=5\n');
    copyGame(folder, 'main.gd');
    play(folder, godotProgram, ['--headless', '--import']);
    return playInWindow(folder, godotProgram, [
      '--rendering-driver',
      'opengl3',
      '--script',
      'main.gd',
    ]);
  },
};

export const ENGINES = [
  phaser('CANVAS'),
  phaser('WEBGL'),
  phaserAtlas,
  browserEngine('Canvas 2D', 'canvas'),
  browserEngine('CSS', 'css'),
  pygame,
  love,
  monoGame,
  godot,
];
