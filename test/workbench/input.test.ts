import {
  enter,
  expectKeyboardInFile,
  expectState,
  expectTabs,
  focused,
  press,
  shows,
} from './playing';
import { workbench } from './support';

/** A real key press on a layout that Playwright does not have: `key` lies where US has `letter`. */
async function pressOnLayout(...keys: [key: string, letter: string][]) {
  const session = await workbench.page.context().newCDPSession(workbench.page);
  for (const [key, letter] of keys) {
    const event = { key, code: `Key${letter}`, windowsVirtualKeyCode: letter.charCodeAt(0) };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: key, ...event });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
  }
  await session.detach();
}

async function hold(key: string, events: number) {
  for (let sent = 0; sent < events; sent++) await workbench.page.keyboard.down(key);
  await workbench.page.keyboard.up(key);
}

describe('Keys', () => {
  it('choose the modes of the sprite, as do its buttons and the palette, and Q quits', async () => {
    const page = await enter('sprite', 'showRunning');
    const modes = { w: 'still', e: 'animated', r: 'floating', t: 'running' };
    for (const [key, mode] of Object.entries(modes)) {
      await press(key);
      await expectState('sprite', { mode });
    }
    for (const mode of Object.values(modes)) {
      await page.getByRole('button', { name: new RegExp(`^${mode}$`, 'i') }).click();
      await expectState('sprite', { mode });
    }
    await workbench.palette('Sidecade: Sprite: Show Floating');
    await expectState('sprite', { mode: 'floating' });
    await focused('sprite');
    await press('q');
    await expectTabs([[]]);
  });

  it('repeat a held direction, but no other held key', async () => {
    const dots = await enter('dots', 'newGame');
    await hold('ArrowLeft', 5);
    await hold('u', 3);
    await press('ArrowUp');
    await shows(dots, '.text', /^Player\[0\]\(-4,-1\)/);
  });

  it('work under Caps Lock and in Cyrillic, and by their letter on AZERTY', async () => {
    const dots = await enter('dots', 'newGame');
    await pressOnLayout(['W', 'W'], ['A', 'A']);
    await shows(dots, '.text', /^Player\[0\]\(-1,-1\)/);
    await pressOnLayout(['ц', 'W'], ['Ф', 'A']);
    await shows(dots, '.text', /^Player\[0\]\(-2,-2\)/);
    await pressOnLayout(['z', 'W'], ['a', 'Q']);
    await shows(dots, '.text', /^Player\[0\]\(-3,-2\)/);
    await expectState('dots', { moves: 5 });
  });

  it("leave VS Code's shortcuts and chords to VS Code", async () => {
    await workbench.openFile('work.txt', '');
    await enter('dots', 'newGame');
    await press('ControlOrMeta+p');
    await workbench.page.getByPlaceholder(/Search files by name/).waitFor();
    await press('Escape');
    await focused('dots');
    await press('ControlOrMeta+1');
    await expectKeyboardInFile('work.txt');
    await press('ControlOrMeta+2');
    await focused('dots');
    // Close All Editors in Group, whose last key would otherwise move the player.
    await press('ControlOrMeta+k', 'w');
    await expectTabs([['work.txt']]);
    await expectState('dots', { moves: 0 });
  });
});
