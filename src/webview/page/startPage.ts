import type { HostMessage, Notice } from '../../protocol/messages';
import { element, prefersReducedMotion } from './dom';
import { followFocus, followPointer, keepFocus } from './focus';
import { GamepadRelay } from './GamepadRelay';
import { showControls } from './hints';
import { post, takeFirstMessages } from './host';
import { bindControls, controllers, gamepad, keyboard } from './input';
import { KeyRelay } from './KeyRelay';
import { restoreMemory } from './memory';

interface PageParts<View> {
  readonly content: readonly HTMLElement[];
  /** Where the keyboard rests: the board or the stage. */
  readonly defaultFocus: HTMLElement;
  /** Returns what a screen reader should hear of the change, if anything. */
  render(view: View, before: View | undefined): string | undefined;
  /** Has the controllers act on what was pressed. A page with a game loop does that in its loop. */
  update?(): void;
  receive?(message: HostMessage<View>): void;
}

/** Where a page shows why something was refused, or that it was done. */
export const noticeLine = element('p', { class: 'notice', role: 'status' });
const announcer = element('p', { class: 'unseen', role: 'status', id: 'announcer' });

export function startPage<View>(page: PageParts<View>): void {
  const update = page.update?.bind(page) ?? (() => controllers.forEach((each) => each.update()));
  const keys = new KeyRelay((key) => {
    keyboard.press(key);
    update();
  });
  const gamepads = new GamepadRelay((button) => {
    gamepad.press(button);
    update();
  });
  const main = element('main', { hidden: '' }, gamepads.notice, ...page.content, announcer);
  document.body.append(main);
  let shown: View | undefined;
  let noticeId: number | undefined;

  const receive = (message: HostMessage<View>): void => {
    if (message.type === 'controls') {
      bindControls(message.controls);
      keys.setControls(message.controls);
      showControls(message.controls);
    } else if (message.type === 'view') {
      main.hidden = false;
      restoreMemory(message.memory);
      const news = page.render(message.view, shown);
      if (news) announcer.replaceChildren(element('span', {}, news));
      if (message.notice?.id !== noticeId) showNotice(message.notice);
      [shown, noticeId] = [message.view, message.notice?.id];
      keepFocus(page.defaultFocus);
    } else {
      page.receive?.(message);
    }
  };
  window.addEventListener('message', ({ data }: MessageEvent<HostMessage<View>>) => receive(data));

  followFocus(page.defaultFocus);
  followPointer(page.defaultFocus);
  followMotionSetting();
  post({ type: 'ready', reducedMotion: prefersReducedMotion() });
  if (document.hasFocus()) post({ type: 'focus', focused: true });
  takeFirstMessages<View>().forEach(receive);
}

function showNotice(notice: Notice | undefined): void {
  noticeLine.classList.toggle('error', notice?.isError === true);
  // A new node, so that a screen reader repeats a refusal that is repeated.
  noticeLine.replaceChildren(...(notice ? [element('span', {}, notice.text)] : []));
  // A notice can lie over the page, and so over the field that it is about.
  const focused = document.activeElement;
  if (notice && focused?.matches('input')) focused.scrollIntoView({ block: 'nearest' });
}

/** VS Code changes the body's classes without a message. */
function followMotionSetting(): void {
  let reducedMotion = prefersReducedMotion();
  new MutationObserver(() => {
    if (reducedMotion === prefersReducedMotion()) return;
    reducedMotion = !reducedMotion;
    post({ type: 'motion', reducedMotion });
  }).observe(document.body, { attributeFilter: ['class'] });
}
