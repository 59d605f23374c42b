import assert from 'node:assert/strict';
import { moodBecomes, seatCompanion, setWindowFocused, shownSvgs } from './companion';
import { asepriteAtlas, figureSheet, gifOf } from './drawnSheets';
import { BLUE, Picture, PURPLE, RED, YELLOW } from './Picture';
import { lineNumberBox, textPlaces } from './textEditor';
import { resetSprite, shoot, sprite, SpritePanel, spriteState } from './SpritePanel';
import { eventually, workbench } from './support';

const CODE = 'let first = 1;\nlet second = 2;\n\nlet fourth = 4;\n';
const FUR = 0xf2742fff;

/** Where this colour is in the first five lines, such as "gutter 3" or "text 1". */
async function findColour(colour: number): Promise<string[]> {
  const { x: gutterEnd, y, height } = await lineNumberBox(1);
  const clip = { x: 0, y, width: 500, height: 5 * height };
  const shot = Picture.fromPng(await workbench.page.screenshot({ clip }));
  const places = new Set<string>();
  for (let at = 0; at < shot.width * shot.height; at++) {
    const [x, row] = [at % shot.width, Math.floor(at / shot.width)];
    if (shot.at(x, row) === colour)
      places.add(`${x < gutterEnd ? 'gutter' : 'text'} ${Math.floor(row / height) + 1}`);
  }
  return [...places];
}

const expectAt = (places: string[], colour = FUR) =>
  eventually(async () => assert.deepEqual(await findColour(colour), places));
const press = (key: string) => workbench.page.keyboard.press(key);

describe('The companion', () => {
  beforeEach(() =>
    workbench.setSettings({
      'sidecade.companion.sheet': undefined,
      'sidecade.companion.animations': undefined,
      'sidecade.companion.place': undefined,
      'sidecade.companion.reactions': undefined,
    }),
  );

  it('follows the cursor, moves no text, takes no click, and goes with the same command', async () => {
    await workbench.openFile('companion/follow.txt', CODE);
    const places = await textPlaces();
    await workbench.palette('Sidecade: Companion: Turn On or Off');
    await expectAt(['text 1']);
    await press('ArrowDown');
    await expectAt(['text 2']);
    assert.deepEqual(await textPlaces(), places);

    const [right, top] = places[1];
    await workbench.page.mouse.click(right + 18, top + 8);
    await workbench.page.keyboard.type('!');
    const secondLine = () =>
      workbench.inHost(({ window }) => window.activeTextEditor.document.lineAt(1).text);
    await eventually(async () => assert.equal(await secondLine(), 'let second = 2;!'));
    await press('Enter');
    await expectAt(['text 3']);

    await workbench.palette('Sidecade: Companion: Turn On or Off');
    await expectAt([]);
  });

  it('keeps to its line when the font is zoomed out', async () => {
    await seatCompanion(workbench, 'cursor');
    await workbench.openFile('companion/zoom.txt', CODE);
    await expectAt(['text 1']);
    try {
      for (let step = 0; step < 4; step++) await workbench.command('editor.action.fontZoomOut');
      await eventually(async () => assert.ok((await lineNumberBox(1)).height < 14));
      await expectAt(['text 1']);
    } finally {
      await workbench.command('editor.action.fontZoomReset');
    }
  });

  it('keeps behind an inline suggestion, which Tab accepts', async () => {
    await seatCompanion(workbench, 'cursor');
    await workbench.openFile('companion/suggest.txt', 'let');
    await workbench.inHost(({ languages, InlineCompletionItem }) => {
      globalThis.suggesting = languages.registerInlineCompletionItemProvider('plaintext', {
        provideInlineCompletionItems: () => [new InlineCompletionItem('suggested = 1;')],
      });
    });
    try {
      await press('End');
      await workbench.page.keyboard.type(' ');
      await workbench.command('editor.action.inlineSuggest.trigger');
      await workbench.page.locator('.view-line [class*=ghost-text]').first().waitFor();
      await expectAt(['text 1']);
      const parts = await workbench.page
        .locator('.view-line span > span')
        .evaluateAll((spans) => spans.map((span) => span.textContent || 'companion'));
      assert.match(parts.join('').replace(/\s/g, ' '), /^let suggested = 1;(companion)+$/);
      await press('Tab');
      const text = () =>
        workbench.inHost(({ window }) => window.activeTextEditor.document.getText());
      await eventually(async () => assert.equal(await text(), 'let suggested = 1;'));
    } finally {
      await workbench.inHost(() => void globalThis.suggesting.dispose());
    }
  });

  it('sits in the gutter, and leaves each line of code its breakpoint', async () => {
    await seatCompanion(workbench, 'gutter');
    await workbench.openFile('companion/gutter.txt', CODE);
    await press('ArrowDown');
    await expectAt(['gutter 2']);

    await workbench.setSettings({ 'debug.allowBreakpointsEverywhere': true });
    await expectAt(['gutter 3']);
    const { x, y } = await lineNumberBox(2);
    await workbench.page.mouse.click(x - 9, y + 9);
    await workbench.page.locator('.glyph-margin-widgets .codicon-debug-breakpoint').waitFor();
    await workbench.command('workbench.debug.viewlet.action.removeAllBreakpoints');

    await workbench.command('sidecade.companion.toggle');
    await workbench.command('sidecade.companion.toggle');
    await expectAt(['gutter 3']);
    await workbench.setSettings({ 'editor.glyphMargin': false });
    await expectAt(['text 2']);
  });

  it('is still under reduced motion, and asleep when the window is left', async () => {
    const plays = async () => (await shownSvgs(workbench)).map((svg) => svg.includes('<set '));
    const expectPlays = (wanted) =>
      eventually(async () => assert.deepEqual(await plays(), [wanted]));
    await seatCompanion(workbench, 'cursor');
    await workbench.openFile('companion/still.txt', CODE);
    await expectPlays(true);
    assert.match((await shownSvgs(workbench))[0], /prefers-reduced-motion/);
    await setWindowFocused(workbench, false);
    try {
      await moodBecomes(workbench, 'asleep');
      await expectPlays(false);
    } finally {
      await setWindowFocused(workbench, true);
    }
    await expectPlays(true);
    await workbench.setSettings({ 'workbench.reduceMotion': 'on' });
    await expectPlays(false);
  });

  it('waits for a terminal command, and takes its result', async () => {
    await seatCompanion(workbench, 'cursor');
    await workbench.command('workbench.action.terminal.new');
    await eventually(() =>
      workbench.inHost(({ window }) => window.activeTerminal?.shellIntegration !== undefined),
    );
    const send = (text: string) =>
      workbench.inHost(({ window }, text) => window.activeTerminal.sendText(text), text);
    for (const [code, mood] of [
      [1, 'fallen'],
      [0, 'cheering'],
    ] as const) {
      await send(`node -e "process.stdin.once('data', () => process.exit(${code}))"`);
      await moodBecomes(workbench, 'waiting');
      await send('go');
      await moodBecomes(workbench, mood);
    }
  });

  it('waits for a task but not for a watcher, and takes its result', async () => {
    const start = (code: number, isBackground = false) =>
      workbench.inHost(
        async ({ tasks, ShellExecution, Task, TaskScope }, { code, isBackground }) => {
          const script = `process.stdin.once('data', () => process.exit(${code}))`;
          const execution = new ShellExecution(`node -e "${script}"`);
          const task = new Task(
            { type: 'shell' },
            TaskScope.Workspace,
            `exit ${code}`,
            'test',
            execution,
          );
          // Without that message, VS Code never reports the end of the terminal's command.
          const presentationOptions = { showReuseMessage: code > 0 };
          const started = new Promise((done) => tasks.onDidStartTaskProcess(done));
          await tasks.executeTask(Object.assign(task, { isBackground, presentationOptions }));
          await started;
        },
        { code, isBackground },
      );
    await seatCompanion(workbench, 'cursor');
    await start(9, true);
    for (const [code, mood] of [
      [2, 'fallen'],
      [0, 'cheering'],
    ] as const) {
      await start(code);
      await moodBecomes(workbench, 'waiting');
      await eventually(async () => {
        await workbench.inHost(({ window }) => window.terminals.at(-1).sendText('go'));
        return workbench.inHost(({ tasks }) => tasks.taskExecutions.length === 1);
      });
      await moodBecomes(workbench, mood);
    }
    await moodBecomes(workbench, 'idle');
  });

  it('shows its moods on the stage until a key asks for a mode, and is petted by a click', async () => {
    await workbench.openFile('companion/stage.txt', CODE);
    await resetSprite('still');
    await sprite('open');
    const { stage } = await SpritePanel.find();
    const labelHas = (what: string) =>
      eventually(async () => assert.match(await stage.getAttribute('aria-label'), RegExp(what)));
    const picture = async () => (await shoot(stage.locator('canvas'))).picture.data.toString('hex');
    const still = await eventually(picture);

    await stage.click();
    await labelHas('petted');
    assert.notEqual(await picture(), still);
    await labelHas('still');
    assert.equal(await picture(), still);

    await seatCompanion(workbench, 'off');
    await workbench.inHost(({ languages, window, Diagnostic, Range }) => {
      globalThis.problems = languages.createDiagnosticCollection();
      const { uri } = window.visibleTextEditors[0].document;
      globalThis.problems.set(uri, [new Diagnostic(new Range(0, 0, 0, 1), 'Wrong')]);
    });
    try {
      await labelHas('worried');
      assert.equal((await spriteState()).mode, 'still');
      await press('r');
      await labelHas('floating');
    } finally {
      await workbench.inHost(() => void globalThis.problems.dispose());
    }
    await labelHas('relieved');
    await labelHas('floating');
  });

  it('is your own art, which it follows through a save, a rename and a reload', async () => {
    const tags = { idle: [0, 0], other: [1, 1] } satisfies Record<string, [number, number]>;
    workbench.writeFile('companion/hero.png', figureSheet([[RED, BLUE, RED, RED]]).png());
    const path = workbench.writeFile('companion/hero.json', asepriteAtlas('hero.png', tags));
    await workbench.openFile('companion/own.py', 'pass\n');
    await workbench.command('sidecade.companion.chooseSheet', { path });
    await expectAt(['text 1'], RED);

    await workbench.palette('Sidecade: Companion: Choose the Animation of a Mood…');
    await workbench.pick('idle');
    await workbench.page.getByText('Which animation when idle?').waitFor();
    await workbench.pick('other');
    await workbench.page.getByText('Which mood?').waitFor();
    await press('Escape');
    await expectAt(['text 1'], BLUE);
    workbench.writeFile('companion/hero.png', figureSheet([[RED, YELLOW, RED, RED]]).png());
    await expectAt(['text 1'], YELLOW);

    await workbench.inHost(async ({ workspace, Uri, WorkspaceEdit }, path) => {
      const edit = new WorkspaceEdit();
      edit.renameFile(Uri.file(path), Uri.file(path.replace('hero.json', 'knight.json')));
      await workspace.applyEdit(edit);
    }, path);
    const chosen = () =>
      workbench.inHost(({ workspace }) =>
        workspace.getConfiguration().get('sidecade.companion.sheet'),
      );
    await eventually(async () => assert.match(String(await chosen()), /knight\.json$/));
    await workbench.reload();
    await expectAt(['text 1'], YELLOW);
  });

  it('plays a GIF, and is the red panda until a missing file is chosen again', async () => {
    const gif = gifOf([
      [RED, 300],
      [PURPLE, 300],
    ]);
    const path = workbench.writeFile('companion/film.gif', gif);
    await workbench.openFile('companion/film.txt', CODE);
    await workbench.command('sidecade.companion.chooseSheet', { path });
    await expectAt(['text 1'], RED);
    await expectAt(['text 1'], PURPLE);

    await workbench.setSettings({ 'sidecade.companion.sheet': `${path}.gone.gif` });
    await expectAt(['text 1']);
    await eventually(async () =>
      assert.match((await workbench.notifications()).join(), /art cannot be read.*gone\.gif/),
    );
    const back = workbench.writeFile('companion/film.gif.gone.gif', gif);
    await workbench.command('sidecade.companion.chooseSheet', { path: back });
    await expectAt(['text 1'], RED);
  });
});
