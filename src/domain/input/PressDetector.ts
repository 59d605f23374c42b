import { BUTTONS, isDirection, type Button } from './buttons';

interface PadReading {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const FIRST_REPEAT = 350;
const NEXT_REPEAT = 120;
// A stick lets go later than it takes hold, so a trembling thumb makes one press.
const STICK_TAKES_HOLD = 0.5;
const STICK_LETS_GO = 0.3;

/** Turns polls of gamepads into presses. Held directions repeat; held buttons do not. */
export class PressDetector {
  private nextPressAt = new Map<Button, number>();

  /** What is down now was pressed for someone else, and counts only once pressed anew. */
  ignoreHeld(pads: readonly PadReading[]): void {
    this.nextPressAt = new Map([...this.held(pads)].map((button) => [button, Infinity]));
  }

  poll(pads: readonly PadReading[], now: number): Button[] {
    const presses: Button[] = [];
    const nextPressAt = new Map<Button, number>();
    for (const button of this.held(pads)) {
      let due = this.nextPressAt.get(button);
      if (due === undefined || now >= due) {
        presses.push(button);
        const wait = due === undefined ? FIRST_REPEAT : NEXT_REPEAT;
        due = isDirection(button) ? now + wait : Infinity;
      }
      nextPressAt.set(button, due);
    }
    this.nextPressAt = nextPressAt;
    return presses;
  }

  private held(pads: readonly PadReading[]): Set<Button> {
    return new Set(
      pads.flatMap(({ buttons, axes }) => [
        ...BUTTONS.filter((_, index) => buttons[index]?.pressed),
        ...this.stickDirection(axes),
      ]),
    );
  }

  private stickDirection([x = 0, y = 0]: readonly number[]): Button[] {
    const tilts: [Button, number][] = [
      ['Left', -x],
      ['Right', x],
      ['Up', -y],
      ['Down', y],
    ];
    const pull = ([button, tilt]: [Button, number]): number =>
      tilt - (this.nextPressAt.has(button) ? STICK_LETS_GO : STICK_TAKES_HOLD);
    const strongest = tilts.reduce((best, next) => (pull(next) > pull(best) ? next : best));
    return pull(strongest) > 0 ? [strongest[0]] : [];
  }
}
