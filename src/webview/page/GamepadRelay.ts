import { BUTTONS, type Button } from '../../domain/input/buttons';
import { PressDetector } from '../../domain/input/PressDetector';
import { plainLine } from '../../domain/text';
import { element, setText } from './dom';

const BACK = BUTTONS.indexOf('Back');
const JUST_OPENED = 1000;

/** Polls gamepads, but only while there is one and this page has the keyboard. */
export class GamepadRelay {
  /** Names a pad whose buttons cannot be told apart. */
  readonly notice = element('p', { class: 'quiet pad-notice', role: 'status' });
  private readonly detector = new PressDetector();
  private isPolling = false;

  constructor(private readonly onButton: (button: Button) => void) {
    const openedAt = performance.now();
    // A pad appears at its first press, which should count, unless that press opened this page.
    window.addEventListener('gamepadconnected', () => {
      const isBackDown = standardPads().some((pad) => pad.buttons[BACK]?.pressed);
      if (isBackDown && performance.now() - openedAt < JUST_OPENED) this.resume();
      else this.start();
    });
    window.addEventListener('gamepaddisconnected', () => this.start());
    window.addEventListener('focus', () => this.resume());
    this.resume();
  }

  /** The button that led here, such as Back, may still be down. */
  private resume(): void {
    this.detector.ignoreHeld(standardPads());
    this.start();
  }

  private start(): void {
    if (!this.isPolling) this.poll(performance.now());
  }

  private poll(now: number): void {
    const all = connectedPads();
    const pads = all.filter(isStandard);
    setText(this.notice, noticeAbout(all.find((pad) => !isStandard(pad))));
    document.body.classList.toggle('has-gamepad', pads.length > 0);
    const hasFocus = document.hasFocus();
    if (hasFocus) for (const button of this.detector.poll(pads, now)) this.onButton(button);
    this.isPolling = hasFocus && pads.length > 0;
    if (this.isPolling) requestAnimationFrame((time) => this.poll(time));
  }
}

function noticeAbout(pad: Gamepad | undefined): string {
  if (!pad) return '';
  const name = plainLine(pad.id, 60);
  return `The gamepad “${name}” has no standard button mapping, so it is not used. Try its XInput mode.`;
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}

function standardPads(): Gamepad[] {
  return connectedPads().filter(isStandard);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A browser may forbid gamepads to a frame.
    return [];
  }
}
