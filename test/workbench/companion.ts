// What the tests and the benchmark of the companion share.
import assert from 'node:assert/strict';
import { eventually } from './support/eventually';
import type { Workbench } from './support/Workbench';

export function moodBecomes(workbench: Workbench, mood: string): Promise<void> {
  return eventually(async () => {
    assert.equal((await workbench.command('sidecade.getState')).companion.mood, mood);
  });
}

/** Also turns its reactions on, and starts Sidecade, as a setting alone does not. */
export async function seatCompanion(workbench: Workbench, place: string): Promise<void> {
  await workbench.setSettings({
    'sidecade.companion.place': place,
    'sidecade.companion.reactions': true,
  });
  await workbench.command('sidecade.getState');
}

/** A driven browser always has the keyboard, so the page is told otherwise. */
export function setWindowFocused({ page }: Workbench, isFocused: boolean): Promise<void> {
  return page.evaluate((isFocused) => {
    if (isFocused) delete document.hasFocus;
    else document.hasFocus = () => false;
    dispatchEvent(new Event(isFocused ? 'focus' : 'blur'));
  }, isFocused);
}

/** The pictures at the ends of the lines on screen. */
export async function shownSvgs({ page }: Workbench): Promise<string[]> {
  const contents = await page
    .locator('.view-line span')
    .evaluateAll((spans) => spans.map((span) => getComputedStyle(span, '::after').content));
  return contents.flatMap((content) => /base64,([^"]+)/.exec(content)?.slice(1).map(atob) ?? []);
}
