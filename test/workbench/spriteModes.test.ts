import assert from 'node:assert/strict';
import { figure, figureSheet, mascot } from './drawnSheets';
import { BLUE, PURPLE, RED, YELLOW } from './Picture';
import { resetSprite, sprite, SpritePanel, stateBecomes } from './SpritePanel';
import { eventually, workbench } from './support';

const COLOURS = [RED, BLUE, YELLOW, PURPLE];
const press = (key: string) => workbench.page.keyboard.press(key);

/** Waits for two looks in a row at which the sprite has this pose and has moved that way. */
async function goes(panel: SpritePanel, pose = figure(RED), direction = 1) {
  await eventually(async () => {
    const [from, to] = [await panel.shows(pose), await panel.shot()];
    return to.picture.isEnlarged(pose) && (to.x - from.x) * direction > 0;
  });
}

describe('the sprite panel', () => {
  beforeEach(async () => {
    await resetSprite();
    await sprite('setAnimation', { name: 'run' });
  });
  after(() => resetSprite());

  it('plays the mascot in the four modes, by key, in whole pixels', async () => {
    await sprite('open');
    const panel = await SpritePanel.find();
    await panel.stage.click();

    await press('w');
    await panel.shows(mascot.stand);
    assert.ok(await panel.isAtRest());

    await press('e');
    const places = await panel.plays(mascot.run);
    const again = await panel.shows(mascot.run[0]);
    assert.deepEqual([again.x, again.y], [places[0].x, places[0].y]);

    await press('r');
    let last = await panel.shows(mascot.float);
    for (const direction of [1, -1]) {
      await eventually(async () => {
        const before = last;
        last = await panel.shows(mascot.float);
        return (last.y - before.y) * direction > 0;
      });
      assert.equal((await panel.shot()).x, last.x);
    }

    await press('t');
    await sprite('setLook', { speed: 2 });
    await panel.plays([mascot.run[0], mascot.run[4], mascot.run[2].mirrored()]);

    await press('q');
    await eventually(async () => (await workbench.visibleGames('sprite')).length === 0);
  });

  it('changes mode by button and by gamepad', async () => {
    await sprite('open');
    const panel = await SpritePanel.find();
    const modes = [
      ['Floating', 'X', mascot.float],
      ['Animated', 'B', mascot.run[0]],
      ['Still', 'A', mascot.stand],
      ['Running', 'Y', mascot.run[0]],
    ] as const;
    for (const [label, , pose] of modes) {
      await panel.button(label).click();
      await panel.page.getByRole('button', { name: label, pressed: true }).waitFor();
      await panel.shows(pose);
    }
    for (const [label, button] of modes) {
      await workbench.gamepad.press(button);
      await panel.page.getByRole('button', { name: label, pressed: true }).waitFor();
    }
  });

  it('faces where it runs, whichever way the art is said to face', async () => {
    await sprite('setLook', { speed: 2, scale: 6 });
    await sprite('showRunning');
    const panel = await SpritePanel.playing('facing.png', figureSheet([[RED, RED, RED]]).png());
    await goes(panel, figure(RED), 1);
    await goes(panel, figure(RED).mirrored(), -1);
    await panel.unfold('Speed and look');
    await panel.page.getByLabel('The art faces').selectOption('left');
    await goes(panel, figure(RED), -1);
    await goes(panel, figure(RED).mirrored(), 1);
  });

  it('pauses, steps, and changes speed, scale and backdrop', async () => {
    const panel = await SpritePanel.playing('look.png', figureSheet([COLOURS]).png());
    await panel.button('Pause').click();
    await panel.button('Play').waitFor();
    assert.ok(await panel.isAtRest());
    const { picture } = await panel.shot();
    const at = COLOURS.findIndex((colour) => picture.isEnlarged(figure(colour)));
    const pose = (steps: number) => figure(COLOURS[(at + steps + 4) % 4]);
    await panel.button('Step forward').click();
    await panel.shows(pose(1));
    await panel.stage.click();
    await press('ArrowLeft');
    await press('ArrowLeft');
    await panel.shows(pose(-1));

    await panel.unfold('Speed and look');
    await panel.page.getByLabel('Scale').selectOption('3');
    await eventually(async () => (await panel.shows(pose(-1))).picture.height === 3 * 24);
    await panel.page.getByLabel('Backdrop').selectOption('black');
    const backdrop = () => panel.stage.evaluate((stage) => getComputedStyle(stage).backgroundColor);
    await eventually(async () => (await backdrop()) === 'rgb(0, 0, 0)');

    await panel.page.getByRole('combobox', { name: 'Speed' }).selectOption('0.25');
    await panel.stage.click();
    await press('Space');
    await eventually(async () => {
      const sleep = await panel.nextSleep();
      return sleep > 300 && sleep < 410;
    });
  });

  it('plays on in the side bar, and follows saves, when q closes the panel', async () => {
    await SpritePanel.playing('both.png', figureSheet([[RED, BLUE]]).png());
    await sprite('openInSideBar');
    await workbench.webview('body[data-place="sideBar"]');
    await sprite('open');
    await (await workbench.webview('body[data-place="panel"]')).locator('.stage').click();
    await press('q');
    await workbench.webview('body[data-place="sideBar"]');
    workbench.writeFile('both.png', figureSheet([[YELLOW, PURPLE]]).png());
    await (await SpritePanel.find()).plays([figure(YELLOW), figure(PURPLE)]);
  });

  it('lives in the side bar, with no editor column', async () => {
    const sheet = figureSheet([[RED, BLUE]]).png();
    await (await SpritePanel.playing('side.png', sheet)).button('To side bar').click();
    await workbench.webview('body[data-place="sideBar"]');
    const view = await SpritePanel.find();
    await view.plays([figure(RED), figure(BLUE)]);
    await sprite('openSheet', {
      path: workbench.writeFile('side2.png', figureSheet([[YELLOW, PURPLE]]).png()),
    });
    await view.plays([figure(YELLOW), figure(PURPLE)]);
    const tabs = await workbench.inHost(({ window }) =>
      window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label)),
    );
    assert.deepEqual(tabs, []);

    await view.stage.focus();
    await press('w');
    await stateBecomes({ mode: 'still' });
    await view.shows(figure(YELLOW));
  });
});
