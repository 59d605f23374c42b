import { PNG } from 'pngjs';
import { moodBecomes, seatCompanion, setWindowFocused } from '../../test/workbench/companion';
import type { Workbench } from '../../test/workbench/support/Workbench';

const THEMES = ['dark', 'light', 'highContrast'] as const;
const WIDTH = 220;

/** The companion in each mood, a line each, in three themes side by side. */
export async function shootMoods(workbench: Workbench): Promise<Buffer> {
  const { page } = workbench;
  const report = (count: number) =>
    workbench.inHost(({ languages, window, Diagnostic, Range }, count) => {
      const problem = new Diagnostic(new Range(0, 0, 0, 1), 'Wrong');
      globalThis.problems ??= languages.createDiagnosticCollection();
      globalThis.problems.set(window.activeTextEditor.document.uri, Array(count).fill(problem));
    }, count);
  const startTask = () =>
    workbench.inHost(async ({ tasks, CustomExecution, EventEmitter, Task, TaskScope }) => {
      globalThis.exit = new EventEmitter();
      const terminal = { onDidWrite: new EventEmitter<string>().event, open() {}, close() {} };
      const execution = new CustomExecution(async () => ({
        ...terminal,
        onDidClose: globalThis.exit.event,
      }));
      const task = new Task({ type: 'process' }, TaskScope.Workspace, 'build', 'demo', execution);
      await tasks.executeTask(Object.assign(task, { presentationOptions: { reveal: 3 } }));
    });
  const endTask = async (code: number) => {
    await moodBecomes(workbench, 'waiting');
    await page.waitForTimeout(1000);
    await workbench.inHost((_, code) => globalThis.exit.fire(code), code);
  };
  const steps: [label: string, mood: string, cause: () => Promise<unknown>][] = [
    ['idle', 'idle', () => setWindowFocused(workbench, true)],
    [
      'typing',
      'typing',
      () => page.keyboard.type(' ').then(() => page.keyboard.press('Backspace')),
    ],
    ['saved', 'saved', () => workbench.command('workbench.action.files.save')],
    ['worried', 'worried', () => report(1)],
    ['relieved', 'cheering', () => report(0)],
    ['waiting', 'waiting', startTask],
    ['cheering', 'cheering', () => endTask(0)],
    ['fallen', 'fallen', () => startTask().then(() => endTask(1))],
    ['petted', 'cheering', () => workbench.command('sidecade.companion.pet')],
    ['asleep', 'asleep', () => setWindowFocused(workbench, false)],
  ];

  await workbench.setSettings({
    'workbench.reduceMotion': 'on',
    'editor.fontSize': 24,
    'editor.lineHeight': 38,
    'editor.renderLineHighlight': 'none',
    'editor.occurrencesHighlight': 'off',
  });
  await seatCompanion(workbench, 'cursor');
  await workbench.openFile('moods.txt', steps.map(([label]) => label.padEnd(9)).join('\n'));
  await page.waitForTimeout(1000);
  const first = await page.locator('.view-line').first().boundingBox();
  const picture = new PNG({ width: THEMES.length * WIDTH, height: steps.length * first.height });
  for (const [column, theme] of THEMES.entries()) {
    await workbench.setTheme(theme);
    await page.keyboard.press('Control+Home');
    for (const [row, [, mood, cause]] of steps.entries()) {
      await page.keyboard.press('End');
      await cause();
      await moodBecomes(workbench, mood);
      await page.waitForTimeout(200);
      const top = row * first.height;
      const clip = { x: first.x - 14, y: first.y + top, width: WIDTH, height: first.height };
      const line = PNG.sync.read(
        await page.screenshot({ clip, style: '.cursor { display: none !important }' }),
      );
      PNG.bitblt(line, picture, 0, 0, line.width, line.height, column * WIDTH, top);
      await page.keyboard.press('ArrowDown');
    }
  }
  await setWindowFocused(workbench, true);
  return PNG.sync.write(picture);
}
