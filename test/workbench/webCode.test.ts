import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { trials } from '../../scripts/engines/trials';
import { drawInBrowser } from '../../scripts/engines/web';
import { writeCode } from '../../src/sheet/code/writeCode';
import { workbench } from './support';

describe('code for the web', () => {
  it('draws turned, paged and blank frames, and a strip, in canvas and in CSS', async () => {
    await workbench.inHost(({ window }) => {
      const { webview } = window.createWebviewPanel('web', 'Web', 1, { enableScripts: true });
      webview.html = '<!doctype html><body id="web">Web</body>';
    });
    const page = await workbench.webview('#web');
    const trial = trials().find(({ title }) => title === 'a strip, turns, pages and blank frames');
    for (const format of ['canvas', 'css'] as const) {
      // A webview cannot load files by name.
      const code = trial.source.images.reduce(
        (text, { name }, index) => {
          const base64 = PNG.sync.write(trial.pages[index]).toString('base64');
          return text.replaceAll(name, `data:image/png;base64,${base64}`);
        },
        writeCode(format, trial.source),
      );
      const drawn = PNG.sync.read(await drawInBrowser(page, format, code, trial));
      assert.ok(drawn.data.equals(trial.expected.data), `The picture from ${format} differs.`);
    }
  });
});
