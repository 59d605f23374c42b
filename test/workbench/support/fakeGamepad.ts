export interface PadState {
  /** Rises with each change, so that a late state never replaces a newer one. */
  version: number;
  connected: boolean;
  held: number[];
  axes: number[];
}

export interface PadWindow {
  currentPadState(): Promise<PadState>;
  playPadStates(states: PadState[]): Promise<void>;
}

/** Runs in every frame before its own scripts, and stands in for the browser's Gamepad API. */
export function installFakeGamepad(): void {
  const self = window as unknown as PadWindow;
  // Taken now, so that a test which counts a page's timers does not count these.
  const { setTimeout, requestAnimationFrame } = window;
  const after = (delay: number) => new Promise((done) => setTimeout(done, delay));
  let state: PadState = { version: 0, connected: false, held: [], axes: [] };
  let onPoll: (() => void)[] = [];

  const snapshot = () => ({
    id: 'Simulated gamepad (STANDARD GAMEPAD)',
    index: 0,
    mapping: 'standard',
    connected: state.connected,
    timestamp: state.version,
    axes: state.axes,
    buttons: Array.from({ length: 17 }, (_, index) => {
      const pressed = state.held.includes(index);
      return { pressed, touched: pressed, value: Number(pressed) };
    }),
  });

  navigator.getGamepads = () => {
    onPoll.forEach((notify) => notify());
    onPoll = [];
    return [state.connected ? (snapshot() as unknown as Gamepad) : null, null, null, null];
  };

  const adopt = (next: PadState) => {
    if (next.version <= state.version) return;
    const plugged = next.connected !== state.connected;
    state = next;
    if (!plugged) return;
    const event = new Event(state.connected ? 'gamepadconnected' : 'gamepaddisconnected');
    window.dispatchEvent(Object.assign(event, { gamepad: snapshot() }));
  };

  /** A page without focus may never poll. Both clocks must run out, as load can stall either. */
  const notPolling = async () => {
    await after(150);
    for (let frame = 0; frame < 4; frame++) {
      await Promise.race([new Promise((done) => requestAnimationFrame(done)), after(1000)]);
    }
  };

  self.playPadStates = async (states) => {
    for (const next of states) {
      const polled = new Promise<void>((done) => onPoll.push(done));
      adopt(next);
      if (document.body?.dataset.game && next.connected) await Promise.race([polled, notPolling()]);
    }
  };

  void self.currentPadState().then(adopt);
}
