// npm run screenshots [-- SCENE]: makes the pictures in docs/images, in a real VS Code.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePuzzle } from '../../src/domain/dots/puzzles/makePuzzle';
import { solve } from '../../src/domain/dots/puzzles/solve';
import { MASCOT } from '../../src/domain/sprite/mascot';
import { greenCharacterSheet, POSES } from '../../test/workbench/drawnSheets';
import { Workbench } from '../../test/workbench/support/Workbench';
import { root } from '../lib/paths.mjs';
import { film } from './film';

const PUZZLE = 33;
const image = (name: string) => join(root, 'docs/images', name);

async function tour(workbench: Workbench): Promise<void> {
  const { page } = workbench;
  const press = async (key: string, pause: number) => {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  };
  const enter = async (game: 'dots' | 'ticTacToe' | 'sprite') => {
    await workbench.command(`sidecade.${game}.open`);
    await (await workbench.game(game)).locator('main :focus').waitFor();
    await page.waitForTimeout(500);
  };
  await workbench.openFile(
    'Player.ts',
    readFileSync(join(root, 'src/domain/dots/Player.ts'), 'utf8'),
  );
  await workbench.command('sidecade.sprite.setLook', { backdrop: 'sky' });
  await workbench.command('sidecade.dots.playPuzzle', { number: PUZZLE });
  await workbench.command('sidecade.ticTacToe.newGame', { computer: 'O', seed: 1 });
  await enter('sprite');

  const gif = await film(page, async () => {
    await page.waitForTimeout(3000);
    await press('r', 2000);
    await enter('dots');
    const { terrain, start, dots } = makePuzzle(PUZZLE);
    for (const { dx, dy } of solve(terrain, start, dots)) {
      await press(dx ? (dx > 0 ? 'd' : 'a') : dy > 0 ? 's' : 'w', 330);
    }
    await page.waitForTimeout(1200);
    await enter('ticTacToe');
    let state = await workbench.command('sidecade.ticTacToe.place', { row: 1, column: 1 });
    while (state.status === 'playing') {
      const { row, column } = await workbench.command('sidecade.ticTacToe.hint');
      await page.waitForTimeout(700);
      state = await workbench.command('sidecade.ticTacToe.place', { row, column });
    }
    await page.waitForTimeout(600);
  });
  writeFileSync(image('tour.gif'), gif);
}

async function sheets(workbench: Workbench): Promise<void> {
  const { page } = workbench;
  const sheet = (name: string, args?: object) => workbench.command(`sidecade.sheet.${name}`, args);
  await page.setViewportSize({ width: 1400, height: 800 });
  await sheet('open', { path: workbench.writeFile('hero.png', greenCharacterSheet()) });
  await sheet('defineAnimation', { name: 'stand', frames: [POSES.stand] });
  await sheet('defineAnimation', { name: 'fallen', frames: [POSES.fallen] });
  await sheet('pickFrame', { frame: POSES.run[0] });
  await sheet('pickFrame', { frame: POSES.run.at(-1), style: 'range' });
  await sheet('nameAnimation', { name: 'run' });
  const code = await sheet('copyFrames', { format: 'monogame' });
  await sheet('save');
  await workbench.command('sidecade.sprite.showRunning');
  await sheet('play');
  await workbench.command('vscode.setEditorLayout', {
    orientation: 0,
    groups: [{ size: 0.62 }, { size: 0.38 }],
  });
  await page.waitForTimeout(2000);
  await page.screenshot({ path: image('sheet.png') });

  await workbench.inHost(
    async ({ window, Uri }, path) =>
      void (await window.showTextDocument(Uri.file(path), { viewColumn: 2 })),
    workbench.writeFile('HeroSprites.cs', code),
  );
  await page.waitForTimeout(1500);
  await page.screenshot({ path: image('sheet-to-code.png') });
}

async function code(workbench: Workbench): Promise<void> {
  const { page } = workbench;
  const rectangle = ({ x, y, width, height }) => `new Rectangle(${x}, ${y}, ${width}, ${height})`;
  const [stand, float, ...run] = MASCOT.frames.map(rectangle);
  await page.setViewportSize({ width: 1000, height: 640 });
  await workbench.setSettings({ 'editor.hover.above': false });
  workbench.writeFile('Content/panda.png', readFileSync(join(root, 'media/mascot.png')));
  const lines = [
    'class Panda',
    '{',
    '    Texture2D texture = Content.Load<Texture2D>("panda");',
    '',
    `    Rectangle standSource = ${stand};`,
    `    Rectangle floatSource = ${float};`,
    '    Rectangle[] runFrames = {',
    ...run.map((each) => `        ${each},`),
    '    };',
    '',
    '    void Draw() => batch.Draw(texture, at, runFrames[step], Color.White);',
    '}',
  ];
  await workbench.openFile('Panda.cs', lines.join('\n'));
  await page.waitForTimeout(2000);
  const editor = await page.locator('.editor-instance').boundingBox();
  const line = await page
    .locator('.view-line', { hasText: '(275,' })
    .getByText('37')
    .last()
    .boundingBox();
  await page.mouse.move(line.x + 4, line.y + 8);
  await page.locator('.monaco-hover img').first().waitFor();
  await page.waitForTimeout(500);
  await page.screenshot({ path: image('code.png'), clip: { ...editor, width: 720, height: 490 } });
}

async function main(): Promise<void> {
  const scenes = { tour, sheets, code };
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes);
  const unknown = names.find((name) => !Object.hasOwn(scenes, name));
  if (unknown)
    throw new Error(`The scenes are ${Object.keys(scenes).join(', ')}, not "${unknown}".`);
  const workbench = await Workbench.start({
    viewport: { width: 1000, height: 640 },
    settings: {
      'editor.minimap.enabled': false,
      'breadcrumbs.enabled': false,
      'typescript.validate.enable': false,
      'workbench.statusBar.visible': false,
    },
  });
  try {
    for (const name of names) {
      await workbench.reset();
      await workbench.setTheme('dark');
      await scenes[name](workbench);
    }
  } finally {
    await workbench.close();
  }
}

void main();
