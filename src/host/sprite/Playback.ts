import type { Mode } from '../../domain/sprite/mode';
import type { IModeSwitch } from '../../domain/sprite/modeCommands';
import type { Look } from '../../protocol/sprite';

/** The sprite's mode, whether it moves, and how it is shown. */
export class Playback implements IModeSwitch {
  look: Look = { speed: 1, scale: 0, backdrop: 'theme' };
  isPausedByUser = false;
  prefersReducedMotion = false;
  private mode: Mode = 'running';
  private wasAskedToPlay = false;

  getMode(): Mode {
    return this.mode;
  }

  setMode(mode: Mode): void {
    this.mode = mode;
  }

  isPaused(): boolean {
    return this.isPausedByUser || (this.prefersReducedMotion && !this.wasAskedToPlay);
  }

  togglePause(): void {
    this.isPausedByUser = !this.isPaused();
    this.wasAskedToPlay = this.prefersReducedMotion && !this.isPausedByUser;
  }
}
