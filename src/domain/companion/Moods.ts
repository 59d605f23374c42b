import type { Pose } from './mood';

/** Milliseconds for which each passing reaction shows. */
export const LASTS = {
  typing: 1000,
  saved: 900,
  relieved: 1600,
  petted: 1600,
  cheering: 2400,
  fallen: 4000,
} as const;
/** A command that takes longer is likely a server, and waiting for it would hide every worry. */
export const LONGEST_WAIT = 300_000;
export const SLEEPS_AFTER = 60_000;

type Reaction = keyof typeof LASTS;

/** The companion's moods, as a state machine. It has no timer: ask it when to look again. */
export class Moods {
  private reaction: { pose: Reaction; until: number } | undefined;
  /** Shown as soon as nothing is in its way: relief during typing, or a result while away. */
  private postponed: Reaction | undefined;
  private hasErrors = false;
  /** Errors that come and go within a burst of typing are no cause for relief. */
  private hasWorried = false;
  /** When each piece of work under way began. The newest is taken to end first. */
  private readonly workStarts: number[] = [];
  /** Since the last start, so that work which passes beside it does not hide the failure. */
  private hasFailed = false;
  private isAway = false;
  private isUserActive = true;
  private lastEvent: number;

  constructor(private readonly now: () => number) {
    this.lastEvent = now();
  }

  getPose(): Pose {
    const now = this.catchUp();
    if (this.isAway) return 'asleep';
    if (this.reaction) return this.reaction.pose;
    if (now < this.waitsUntil()) return 'waiting';
    if (now >= this.bedtime()) return 'asleep';
    return this.hasErrors ? 'worried' : 'idle';
  }

  /** Milliseconds until the pose may change by itself, or Infinity. */
  timeToNextChange(): number {
    const now = this.catchUp();
    if (this.isAway) return Infinity;
    const next = [this.reaction?.until ?? -Infinity, this.waitsUntil(), this.bedtime()];
    return (next.find((time) => time > now) ?? Infinity) - now;
  }

  /** A sign of life, which puts off sleep. */
  stir(): void {
    this.lastEvent = this.catchUp();
  }

  type(): void {
    if (!this.isAway) this.react('typing');
  }

  nod(): void {
    if (!this.isAway) this.react('saved');
  }

  pet(): void {
    this.isAway = false;
    this.react('petted');
  }

  worry(): void {
    this.catchUp();
    this.hasErrors = true;
    if (this.postponed === 'relieved') this.postponed = undefined;
    if (this.reaction?.pose === 'relieved') this.reaction = undefined;
  }

  relieve(): void {
    this.catchUp();
    if (this.hasErrors && this.hasWorried) this.postponed ??= 'relieved';
    this.hasErrors = false;
  }

  /** The errors are out of sight, which is not the same as mended. */
  forgetErrors(): void {
    this.hasErrors = this.hasWorried = false;
  }

  wait(): void {
    this.stir();
    this.workStarts.push(this.lastEvent);
    this.hasFailed = false;
    this.postponed = undefined;
    // A task often begins with a save, whose nod should still be seen.
    if (this.reaction?.pose !== 'saved') this.reaction = undefined;
  }

  stopWaiting(): void {
    this.stir();
    this.workStarts.pop();
  }

  cheer(): void {
    if (!this.hasFailed) this.react('cheering');
  }

  fall(): void {
    this.hasFailed = true;
    this.react('fallen');
  }

  /** The window has lost the keyboard. */
  leave(): void {
    this.isAway = true;
    this.reaction = undefined;
  }

  /** The window has the keyboard, but nothing has been pressed in it for a while. */
  doze(): void {
    this.isAway = this.isUserActive = false;
  }

  wake(): void {
    this.isAway = false;
    this.isUserActive = true;
    this.stir();
  }

  private react(pose: Reaction): void {
    this.stir();
    if (this.isAway) this.postponed = pose;
    else this.reaction = { pose, until: this.lastEvent + LASTS[pose] };
  }

  private waitsUntil(): number {
    return (this.workStarts.at(-1) ?? -Infinity) + LONGEST_WAIT;
  }

  private bedtime(): number {
    return this.isUserActive ? Infinity : this.lastEvent + SLEEPS_AFTER;
  }

  /** Ends a reaction whose time is up, starts the one that waited for it, and returns the time. */
  private catchUp(): number {
    const now = this.now();
    if (this.reaction && now >= this.reaction.until) this.reaction = undefined;
    if (this.postponed && !this.reaction && !this.isAway) {
      this.reaction = { pose: this.postponed, until: now + LASTS[this.postponed] };
      this.postponed = undefined;
    }
    if (this.reaction?.pose !== 'typing') this.hasWorried = this.hasErrors;
    return now;
  }
}
