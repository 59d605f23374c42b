import type { Page } from 'playwright-core';
import { installFakeGamepad, type PadState, type PadWindow } from './fakeGamepad';

/** In the order of the standard mapping. */
const buttons = [
  ...(['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'] as const),
  ...(['Up', 'Down', 'Left', 'Right'] as const),
];

type Button = (typeof buttons)[number];

const atRest = { held: [], axes: [0, 0, 0, 0] };

/**
 * One standard gamepad that every frame sees, unplugged at first. Like a real one, it appears at
 * its first input. Each method resolves once the game pages that are polling have seen the change.
 */
export class SimulatedGamepad {
  private state: PadState = { version: 0, connected: false, ...atRest };

  constructor(private readonly page: Page) {}

  async install(): Promise<void> {
    await this.page.context().exposeFunction('currentPadState', () => this.state);
    await this.page.context().addInitScript(installFakeGamepad);
  }

  async connect(): Promise<void> {
    if (!this.state.connected) await this.play({ connected: true });
  }

  async disconnect(): Promise<void> {
    if (this.state.connected) await this.play({ connected: false, ...atRest });
  }

  /** Taps each button in turn for exactly one poll, so a slow machine never makes it repeat. */
  async press(...sequence: Button[]): Promise<void> {
    await this.connect();
    const { held } = this.state;
    for (const button of sequence) await this.play({ held: [...held, indexOf(button)] }, { held });
  }

  async hold(button: Button): Promise<void> {
    await this.connect();
    await this.play({ held: [...this.state.held, indexOf(button)] });
  }

  async release(button: Button): Promise<void> {
    await this.play({ held: this.state.held.filter((index) => index !== indexOf(button)) });
  }

  /** Leaves the left stick at (x, y), each from -1 to 1, with y downwards. */
  async axes(x: number, y: number): Promise<void> {
    await this.connect();
    await this.play({ axes: [x, y, 0, 0] });
  }

  /** Pushes the left stick for exactly one poll. */
  async flick(x: number, y: number): Promise<void> {
    await this.connect();
    await this.play({ axes: [x, y, 0, 0] }, { axes: atRest.axes });
  }

  private async play(...changes: Partial<PadState>[]): Promise<void> {
    const states = changes.map(
      (change) => (this.state = { ...this.state, ...change, version: this.state.version + 1 }),
    );
    // A frame may go meanwhile, as when Start quits; a new one asks for the state itself.
    await Promise.allSettled(
      this.page
        .frames()
        .filter((frame) => frame.url() !== '')
        .map((frame) =>
          frame.evaluate((list) => (window as unknown as PadWindow).playPadStates(list), states),
        ),
    );
  }
}

function indexOf(button: Button): number {
  if (!buttons.includes(button)) throw new Error(`A gamepad has no button named ${button}.`);
  return buttons.indexOf(button);
}
