import type { BrowserContext, Frame, Page } from 'playwright-core';

/** VS Code loads this empty file into a webview's inner frame, then writes the page over it. */
const webviewPage = /\/(fake|index)\.html\?id=/;

/** The walkthrough's webviews, and the loader of any, which throws if its frame goes in mid-load. */
const vsCodesOwn = /&extensionId=&|at hookupOnLoadHandlers /;

/** The webview pages on screen that hold an element matching `selector`. */
export async function visibleFrames(page: Page, selector: string): Promise<Frame[]> {
  const frames = page
    .frames()
    .filter((frame) => webviewPage.test(frame.parentFrame()?.url() ?? ''));
  // A frame can go while it is being asked.
  const shown = await Promise.all(frames.map((frame) => shows(frame, selector).catch(() => false)));
  return frames.filter((_, index) => shown[index]);
}

/** Uses no element handle, for which Playwright would load its large script into each frame. */
async function shows(frame: Frame, selector: string): Promise<boolean> {
  const holds = (wanted: string) =>
    document.readyState === 'complete' &&
    frameElement.checkVisibility({ visibilityProperty: true }) &&
    document.querySelector(wanted) !== null;
  const isOnScreen = (name: string) => {
    const outer = document.querySelector(`iframe[name="${name}"]`);
    const hasRoom = outer.clientWidth > 0 && outer.clientHeight > 0;
    return hasRoom && outer.checkVisibility({ visibilityProperty: true });
  };
  if (!(await frame.evaluate(holds, selector))) return false;
  return frame.page().evaluate(isOnScreen, frame.parentFrame().name());
}

/** Adds the uncaught errors and console errors of webview pages, not the workbench's, to `errors`. */
export function collectPageErrors(context: BrowserContext, errors: string[]): void {
  const fromWebview = (place: string) =>
    /sidecade\/\w+\.js/.test(place) ||
    (!vsCodesOwn.test(place) &&
      (webviewPage.test(place) ||
        (/vscode-resource|blob:/.test(place) && !place.includes('workbench.js'))));
  context.on('weberror', (webError) => {
    const { stack, message } = webError.error();
    if (fromWebview(stack ?? '')) errors.push(stack ?? message);
  });
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && fromWebview(url)) errors.push(`${message.text()} (${url})`);
  });
}
