// Makes the pictures in docs/images, in a real VS Code.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePuzzle } from '../../src/domain/dots/puzzles/makePuzzle';
import { solve } from '../../src/domain/dots/puzzles/solve';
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
  const sprite = (name: string, args?: object) =>
    workbench.command(`sidecade.sprite.${name}`, args);
  await page.setViewportSize({ width: 1300, height: 1120 });
  await workbench.openFile('HeroSprites.cs', '');
  await sprite('setLook', { backdrop: 'theme' });
  await sprite('showRunning');
  await sprite('openSheet', { path: workbench.writeFile('hero.png', greenCharacterSheet()) });
  const panel = await workbench.game('sprite');
  await page.waitForTimeout(1000);
  const whole = await panel.locator('main').boundingBox();
  const map = await panel.locator('.map').boundingBox();
  const clip = { ...whole, height: map.y + map.height + 7 - whole.y };
  await page.screenshot({ path: image('sheet.png'), clip });

  for (const name of ['stand', 'fallen'] as const) {
    await sprite('pickFrame', { frame: POSES[name] });
    await sprite('nameAnimation', { name });
  }
  await sprite('pickFrame', { frame: POSES.run[0] });
  await sprite('pickFrame', { frame: POSES.run.at(-1), style: 'range' });
  await sprite('nameAnimation', { name: 'run' });
  await workbench.openFile('HeroSprites.cs', await sprite('copyFrames', { format: 'monogame' }));
  await page.waitForTimeout(1500);
  await page.screenshot({ path: image('sheet-to-code.png') });
}

async function main(): Promise<void> {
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
    await workbench.setTheme('dark');
    await tour(workbench);
    await workbench.reset();
    await workbench.setTheme('dark');
    await sheets(workbench);
  } finally {
    await workbench.close();
  }
}

void main();
