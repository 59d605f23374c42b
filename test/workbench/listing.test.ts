import assert from 'node:assert/strict';
import { manifest } from '../../scripts/lib/build.mjs';
import { workbench } from './support';

async function openTab(tab: string, heading: string) {
  await workbench.command('extension.open', `${manifest.publisher}.${manifest.name}`, tab);
  return workbench.webview(`h1#${heading}`);
}

describe("The extension's page", () => {
  it('shows the README without a picture or a link that leads nowhere', async () => {
    const page = await openTab('readme', 'sidecade');
    const broken = 'img:not([src^="https:"]), a:not([href^="https:"], [href^="#"])';
    assert.equal(await page.locator(broken).count(), 0);
    assert.doesNotMatch(await page.locator('body').innerText(), /npm start/);
  });

  it("shows this version's changes", async () => {
    const page = await openTab('changelog', 'changelog');
    assert.equal(await page.locator('h2').first().innerText(), manifest.version);
  });
});
