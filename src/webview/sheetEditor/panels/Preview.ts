import { wrap } from '../../../domain/cycle';
import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';
import {
  element,
  prefersReducedMotion,
  setAttributes,
  setText,
  setVariables,
} from '../../page/dom';
import { remembered } from '../../page/memory';
import { FrameClock } from '../../sprite/FrameClock';
import { SharpCanvas } from '../../sprite/SharpCanvas';
import type { Context } from '../context';
import { describeFrames } from '../state/selecting';
import type { StripStep } from '../state/steps';
import { region, relabel, row, toolButton } from './controls';
import { drawFrame, extentOf, standFor } from './drawFrame';
import { icon } from './icons';

const ONION_OPACITY = 0.25;
const SHARE_OF_CANVAS = 0.85;
const SHORTEST_WAIT_MS = 15;

/** Plays the selected frames, or else the shown animation, standing on their origins. */
export class Preview {
  private readonly canvas = new SharpCanvas(() => this.clock.restart());
  private readonly screen = element('div', { class: 'screen', role: 'img' }, this.canvas.element);
  private readonly caption = element('span', { class: 'caption' });
  private readonly play = toolButton('', { icon: 'pause', key: 'P' }, () => this.togglePause());
  private readonly onion = toolButton('Onion skin', { icon: 'onion', key: 'K' }, () =>
    this.toggleOnionSkin(),
  );
  readonly root = region(
    'Preview',
    'preview',
    this.screen,
    row(
      'transport',
      toolButton('Previous step', { icon: 'previous', key: ',' }, () => this.step(-1)),
      this.play,
      toolButton('Next step', { icon: 'next', key: '.' }, () => this.step(1)),
      this.caption,
      this.onion,
    ),
  );
  private readonly clock = new FrameClock((elapsed) => this.tick(elapsed));
  private steps: readonly StripStep[] = [];
  private extent = extentOf([]);
  private playsSelection = false;
  /** What `steps` were made from. */
  private sources: readonly unknown[] = [];
  private position = 0;
  /** Milliseconds for which this step has been shown. */
  private held = 0;
  private isPaused = false;
  private hasOnionSkin = false;
  private reducesMotion = false;
  private readonly remember = remembered<[boolean, boolean]>('preview', (held) => {
    [this.isPaused, this.hasOnionSkin] = held;
  });

  constructor(private readonly context: Context) {}

  render(): void {
    const { sheet, selected, animation, steps, step, cursor } = this.context.state;
    if (prefersReducedMotion() && !this.reducesMotion) this.isPaused = true;
    this.reducesMotion = prefersReducedMotion();
    const sources = [sheet, selected, steps];
    if (sources.some((each, at) => each !== this.sources[at])) this.chooseSteps();
    this.sources = sources;
    if (this.isPaused) {
      const at = this.playsSelection ? selected.indexOf(cursor) : step;
      [this.position, this.held] = [at < 0 ? this.position : at, 0];
    }

    const playing = this.playsSelection ? describeFrames(selected) : animation.name;
    setText(this.caption, playing);
    setAttributes(this.screen, { 'aria-label': `${playing}${this.isPaused ? ', paused' : ''}` });
    setAttributes(this.onion, { 'aria-pressed': this.hasOnionSkin });
    const label = this.isPaused ? 'Resume' : 'Pause';
    if (this.play.textContent !== label) {
      relabel(this.play, label);
      this.play.lastChild?.replaceWith(icon(this.isPaused ? 'play' : 'pause'));
    }
    this.remember([this.isPaused, this.hasOnionSkin]);
    this.clock.restart();
  }

  togglePause(): void {
    const { state } = this.context;
    this.isPaused = !this.isPaused;
    // It stops where it is, unless one frame is selected, which it then shows.
    const cursor = this.steps[this.position]?.frame ?? state.cursor;
    const stop = this.playsSelection ? { cursor } : { step: this.position };
    state.update(this.isPaused && !state.only ? stop : {});
    this.context.announce(this.isPaused ? 'Paused.' : 'Playing.');
  }

  toggleOnionSkin(): void {
    this.hasOnionSkin = !this.hasOnionSkin;
    this.render();
    this.context.announce(`Onion skin ${this.hasOnionSkin ? 'on' : 'off'}.`);
  }

  step(by: number): void {
    const { state } = this.context;
    const at = wrap(this.position + by, this.steps.length);
    const frame = this.steps[at]?.frame;
    if (frame === undefined) return;
    [this.isPaused, this.position] = [true, at];
    if (this.playsSelection) state.update({ cursor: frame });
    else state.selectStep(at);
    this.context.announce(`Step ${at + 1}, frame ${frame}.`);
  }

  /** One frame of the animation leaves it playing, so that its origin can be set by eye. */
  private chooseSteps(): void {
    const { sheet, selected, animation, steps, only } = this.context.state;
    this.playsSelection = only ? !animation.frames.includes(only.index) : selected.length > 0;
    const stepOf = (frame: number): StripStep => ({
      frame,
      duration: sheet.frameAt(frame).duration || DEFAULT_DURATION,
    });
    this.steps = this.playsSelection ? selected.map(stepOf) : steps;
    this.extent = extentOf(this.steps.map(({ frame }) => sheet.frameAt(frame)));
    if (this.position >= this.steps.length) this.position = 0;
  }

  /** Returns the milliseconds until the picture next changes. */
  private tick(elapsed: number): number {
    const { steps } = this;
    const duration = (): number => steps[this.position]?.duration ?? Infinity;
    const isPlaying = !this.isPaused && steps.length > 1;
    // After a long sleep it goes on from where it was.
    if (isPlaying) this.held += Math.min(elapsed, duration() + 1000);
    while (this.held >= duration()) {
      this.held -= duration();
      this.position = wrap(this.position + 1, steps.length);
    }
    this.draw();
    return isPlaying ? Math.max(duration() - this.held, SHORTEST_WAIT_MS) : Infinity;
  }

  private draw(): void {
    const { state, pictures } = this.context;
    const { context, element: canvas } = this.canvas;
    const stand = standFor(this.extent, canvas, SHARE_OF_CANVAS);
    const [x, y] = [stand.x, stand.y].map((each) => `${each / devicePixelRatio}px`);
    setVariables(this.screen, { x: x ?? 0, y: y ?? 0 });
    this.canvas.clear();
    for (const offset of this.hasOnionSkin && this.steps.length > 1 ? [-1, 1, 0] : [0]) {
      const index = this.steps[wrap(this.position + offset, this.steps.length)]?.frame ?? -1;
      const frame = index === state.only?.index ? state.only.frame : state.sheet.frames[index];
      context.globalAlpha = offset === 0 ? 1 : ONION_OPACITY;
      if (frame) drawFrame(context, pictures, frame, stand);
    }
  }
}
