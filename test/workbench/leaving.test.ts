import assert from 'node:assert/strict';
import { enter, expectKeyboardInFile, expectTabs, press, settle } from './playing';
import { workbench } from './support';

const textOfEditor = () =>
  workbench.inHost(({ window }) => window.activeTextEditor.document.getText());

/** As a keyboard repeats a held key: long enough for a panel that quits at once to have gone. */
async function hold(key: string) {
  for (let repeat = 0; repeat < 8; repeat++) {
    await workbench.page.keyboard.down(key);
    await settle();
  }
  await workbench.page.keyboard.up(key);
}

describe('A key that leads out of a game', () => {
  it('types nothing into the file when it is held or tapped twice', async () => {
    await workbench.openFile('work.txt', '');
    const doubleTap = async () => {
      await press('q');
      await new Promise((resume) => setTimeout(resume, 60));
      await press('q');
    };
    for (const quit of [() => hold('q'), doubleTap]) {
      await enter('dots', 'newGame');
      await quit();
      await expectTabs([['work.txt']]);
      await expectKeyboardInFile('work.txt');
      await settle();
      assert.equal(await textOfEditor(), '');
    }
  });

  it('types nothing into the prompt that it opens', async () => {
    await enter('dots', 'newGame');
    await hold('p');
    assert.equal(await workbench.page.locator('.quick-input-box input:focus').inputValue(), '');
  });

  it('goes to the file that was used last, not to the Welcome page over it', async () => {
    for (const name of ['first.txt', 'work.txt', 'last.txt', 'work.txt', 'closed.txt']) {
      await workbench.openFile(name, '');
    }
    // The page takes the keyboard until it is built, which only `animatable` shows, and only with motion.
    await workbench.setSettings({ 'workbench.reduceMotion': 'off' });
    await workbench.command('workbench.action.openWalkthrough');
    await workbench.page.locator('.gettingStartedContainer:focus-within').waitFor();
    await workbench.page.locator('.gettingStartedContainer.animatable').waitFor();
    // Then, as when the walkthrough starts it, Sidecade has seen none of the open files in use.
    await workbench.inHost(({ window: { tabGroups } }) =>
      tabGroups.close(tabGroups.all[0].tabs.filter(({ label }) => label === 'closed.txt')),
    );
    await enter('dots', 'newGame');
    await press('q');
    await expectKeyboardInFile('work.txt');
  });
});
