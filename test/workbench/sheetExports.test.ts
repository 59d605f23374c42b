import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, figureSheet, greenCharacterSheet, greenSheetPoses, POSES } from './drawnSheets';
import { inPhaser } from './inPhaser';
import { BLUE, GREEN, PURPLE, RED, YELLOW } from './Picture';
import { resetSprite, sprite, SpritePanel, spriteState, stateBecomes } from './SpritePanel';
import { eventually, workbench } from './support';

const HERO = greenCharacterSheet();
const poses = greenSheetPoses();
const FIGURES = figureSheet([[RED, BLUE, YELLOW, PURPLE]], GREEN).png();
const read = (name: string) => readFileSync(join(workbench.folder, name));

async function press(...keys: string[]) {
  for (const key of keys) await workbench.page.keyboard.press(key);
}

async function answerDialog(question: RegExp, answer: string) {
  const dialog = workbench.page.locator('.monaco-dialog-box', { hasText: question });
  await dialog.waitFor();
  await workbench.blurIsKnown();
  await dialog.getByRole('button', { name: answer }).click();
  await dialog.waitFor({ state: 'hidden' });
}

describe('exports and Preview Selection', () => {
  beforeEach(() => resetSprite('still'));
  after(() => resetSprite());

  it('plays the selected rectangles, and flags those that are off', async () => {
    const lines = ['new Rectangle(71, 6, 16, 24),', '{ x: 32, y: 6, w: 16, h: 24 },'];
    await workbench.command('sidecade.quit');
    await workbench.openFile('frames.js', lines.join('\n'));
    await sprite('showAnimated');
    const panel = await SpritePanel.playing('preview.png', FIGURES);
    await press('ControlOrMeta+a');
    await workbench.palette('Sidecade: Sheet: Preview Selection');
    await stateBecomes({ animation: 'selection', flags: [] });
    await panel.plays([figure(YELLOW), figure(BLUE)]);

    await workbench.openFile('wrong.py', '(5, 6, 10, 24)\n(99, 6, 115, 30)');
    await press('ControlOrMeta+a');
    await workbench.palette('Sidecade: Sheet: Preview Selection');
    await panel.flags.getByText(/^\(5, 6, 10, 24\).*cuts.*mean \(5, 6, 16, 24\)/).waitFor();
    await panel.flags.getByText(/^\(99, 6, 115, 30\).*leaves.*mean \(99, 6, 16, 24\)/).waitFor();
    await panel.shows(figure(RED).cropped({ x: 0, y: 0, width: 10, height: 24 }));
  });

  it("asks before replacing an atlas, and spares another program's file", async () => {
    const panel = await SpritePanel.playing('asked.png', FIGURES);
    await workbench.palette('Sidecade: Sheet: Save Atlas');
    await panel.notice.getByText('Saved asked.json and asked-transparent.png.').waitFor();
    const first = read('asked.json');
    await sprite('nameAnimation', { name: 'idle' });
    await panel.stage.click();
    await workbench.palette('Sidecade: Sheet: Save Atlas');
    await answerDialog(/asked\.json exists already/, 'Cancel');
    assert.deepEqual(read('asked.json'), first);
    await eventually(() => panel.page.evaluate(() => document.hasFocus()));
    await press('r');
    await stateBecomes({ mode: 'floating' });
    await workbench.palette('Sidecade: Sheet: Save Atlas');
    await answerDialog(/asked\.json exists already/, 'Replace');
    await eventually(() => assert.match(String(read('asked.json')), /"idle"/));

    workbench.writeFile('shared.json', '{ "health": 3 }');
    await SpritePanel.playing('shared.png', FIGURES);
    await workbench.palette('Sidecade: Sheet: Save Atlas');
    await answerDialog(/shared\.json was written by another/, 'Save as shared.sidecade.json');
    await panel.notice.getByText('Saved shared.sidecade.json and').waitFor();
    assert.ok(existsSync(join(workbench.folder, 'shared.sidecade.json')));
    assert.equal(String(read('shared.json')), '{ "health": 3 }');
  });

  it('asks before a name replaces an animation, and warns of flags in an export', async () => {
    const panel = await SpritePanel.playing('twice.png', FIGURES);
    const run = async () =>
      (await spriteState()).animations.find(({ name }) => name === 'run').frames;
    await workbench.command('sidecade.sheet.defineAnimation', { name: 'run', frames: [0, 1] });
    await sprite('pickFrame', { frame: 3 });
    for (const [answer, frames] of [
      ['Cancel', [0, 1]],
      ['Replace', [3]],
    ] as const) {
      const naming = sprite('nameAnimation', { name: 'run' });
      await answerDialog(/an animation "run" already/, answer);
      await naming;
      assert.deepEqual(await run(), frames);
    }
    await sprite('removeFrames', { frames: [3] });
    await panel.flags.getByText('"run" has no frames left').waitFor();
    await sprite('copyFrames', { format: 'json' });
    await eventually(async () =>
      assert.match(String(await workbench.notifications()), /flagged: "run" has no frames left/),
    );
  });

  it("says why the editor's menu cannot preview, though no panel is open", async () => {
    await SpritePanel.playing('unseen.png', FIGURES);
    await workbench.command('sidecade.quit');
    await workbench.openFile('prose.txt', 'no numbers');
    await press('ControlOrMeta+a', 'Shift+F10');
    await workbench.page.getByRole('menuitem', { name: /Preview Selection/ }).hover();
    await press('Enter');
    await eventually(async () =>
      assert.match(String(await workbench.notifications()), /no rectangle/),
    );
  });

  it('saves files from which Phaser draws what the panel drew', async () => {
    const order = [9, POSES.fallen, 6, POSES.stand];
    await sprite('showAnimated');
    await sprite('setLook', { scale: 2 });
    const panel = await SpritePanel.playing('game.png', HERO);
    for (const frame of order) await sprite('pickFrame', { frame });
    await sprite('nameAnimation', { name: 'tumble' });
    const onStage = await panel.plays(order.map((index) => poses[index].art));
    const { animations } = JSON.parse(await sprite('copyFrames', { format: 'json' }));
    await sprite('saveTransparentCopy');
    await panel.notice.getByText('Saved game-transparent.png and game.json.').waitFor();
    assert.deepEqual(read('game.png'), HERO);

    const at = { x: 100, y: 150 };
    const files = { png: read('game-transparent.png'), atlas: String(read('game.json')) };
    const inGame = await inPhaser(files, 'tumble', at, 2);
    assert.equal(inGame.length, order.length);
    inGame.forEach(({ picture, x, y }, step) => {
      assert.ok(picture.isEnlarged(onStage[step].picture), `Step ${step} has other pixels.`);
      assert.deepEqual(
        [x - inGame[0].x, y - inGame[0].y],
        [onStage[step].x - onStage[0].x, onStage[step].y - onStage[0].y],
      );
      const { origin } = animations.tumble[step];
      assert.deepEqual({ x: x + 2 * origin.x, y: y + 2 * origin.y }, at);
    });
  });
});
