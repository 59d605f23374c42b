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
import { shootMoods } from './moods';

const PUZZLE = 22;
const VIEWPORT = { width: 1000, height: 640 };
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
  const source = writePanda(workbench);
  await workbench.openFile(
    'Player.ts',
    readFileSync(join(root, 'src/domain/dots/Player.ts'), 'utf8'),
  );
  await workbench.setSettings({ 'editor.quickSuggestions': false, 'editor.wordWrap': 'off' });
  await workbench.command('sidecade.sprite.setLook', { backdrop: 'sky' });
  await workbench.command('sidecade.ticTacToe.newGame', { computer: 'O', seed: 1 });
  await workbench.command('sidecade.dots.playPuzzle', { number: PUZZLE });
  await enter('dots');

  const gif = await film(page, async () => {
    await page.waitForTimeout(700);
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
    await page.waitForTimeout(900);

    await enter('sprite');
    await page.waitForTimeout(1200);
    await press('r', 1400);
    await press('w', 0);
    await workbench.command('sidecade.companion.toggle');
    await workbench.command('workbench.action.focusFirstEditorGroup');
    await press('ArrowDown', 0);
    await press('ArrowDown', 0);
    await press('End', 0);
    await press('Enter', 600);
    await page.keyboard.type('// It keeps you company.', { delay: 90 });
    await press('Control+s', 1300);
    await (await workbench.game('sprite')).locator('.stage').click();
    await page.waitForTimeout(1500);

    await workbench.command('sidecade.quit');
    await workbench.openFile('Panda.cs', source);
    await page.waitForTimeout(1800);
    await hoverRectangle(workbench);
    await page.waitForTimeout(2000);
  });
  await workbench.command('sidecade.companion.toggle');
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

/** Writes the mascot's sheet, and returns a source file that cuts it up. */
function writePanda(workbench: Workbench): string {
  const rectangle = ({ x, y, width, height }) => `new Rectangle(${x}, ${y}, ${width}, ${height})`;
  const [stand, float, ...run] = MASCOT.frames.map(rectangle);
  workbench.writeFile('Content/panda.png', readFileSync(join(root, 'media/mascot.png')));
  return [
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
  ].join('\n');
}

async function hoverRectangle({ page }: Workbench): Promise<void> {
  const line = await page
    .locator('.view-line', { hasText: '(275,' })
    .getByText('37')
    .last()
    .boundingBox();
  await page.mouse.move(line.x + 4, line.y + 8);
  await page.locator('.monaco-hover img').first().waitFor();
}

async function code(workbench: Workbench): Promise<void> {
  const { page } = workbench;
  await workbench.openFile('Panda.cs', writePanda(workbench));
  await page.waitForTimeout(2000);
  const editor = await page.locator('.editor-instance').boundingBox();
  await hoverRectangle(workbench);
  await page.waitForTimeout(500);
  await page.screenshot({ path: image('code.png'), clip: { ...editor, width: 720, height: 490 } });
}

async function moods(workbench: Workbench): Promise<void> {
  writeFileSync(image('moods.png'), await shootMoods(workbench));
}

async function main(): Promise<void> {
  const scenes = { tour, moods, sheets, code };
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes);
  const unknown = names.find((name) => !Object.hasOwn(scenes, name));
  if (unknown)
    throw new Error(`The scenes are ${Object.keys(scenes).join(', ')}, not "${unknown}".`);
  const workbench = await Workbench.start({
    viewport: VIEWPORT,
    settings: {
      'editor.minimap.enabled': false,
      'editor.hover.above': false,
      'breadcrumbs.enabled': false,
      'typescript.validate.enable': false,
      'workbench.statusBar.visible': false,
    },
  });
  try {
    for (const name of names) {
      await workbench.reset();
      await workbench.page.setViewportSize(VIEWPORT);
      await workbench.setTheme('dark');
      await scenes[name](workbench);
    }
  } finally {
    await workbench.close();
  }
}

void main();
