import type { Point } from '../../domain/geometry';
import { Clip } from '../../domain/sprite/Clip';
import { createSprite } from '../../domain/sprite/createSprite';
import { fitScale, typicalSize } from '../../domain/sprite/fitScale';
import type { Heading, ISurface } from '../../domain/sprite/ISprite';
import type { Frame } from '../../domain/sprite/Sheet';
import { SpriteGame } from '../../domain/sprite/SpriteGame';
import type { SpriteView } from '../../protocol/sprite';
import { element, setAttributes, setVariables } from '../page/dom';
import { remembered } from '../page/memory';
import { FrameClock } from './FrameClock';
import { SharpCanvas } from './SharpCanvas';

const LARGEST_FIT = 8;

interface Show {
  readonly view: SpriteView;
  readonly pictures: readonly ImageBitmap[];
  readonly clip: Clip;
  readonly game: SpriteGame;
  /** The same while only the pixels change, as on a save, so the sprite runs on undisturbed. */
  readonly script: string;
}

/** Where a paused sprite stands. */
interface Pause {
  readonly script: string;
  readonly index: number;
  /** Milliseconds of play that led there. */
  readonly played: number;
}

/** Plays a copy of the host's `SpriteGame`, on the page's own clock. */
export class Stage implements ISurface {
  private readonly canvas = new SharpCanvas(() => this.refit());
  readonly root = element('div', { class: 'stage', role: 'img', tabindex: 0 }, this.canvas.element);
  private readonly clock = new FrameClock((elapsed) => this.tick(elapsed));
  /** In the art's pixels. The sprites hold on to it. */
  private readonly size = { width: 0, height: 0 };
  private scale = 1;
  private show: Show | undefined;
  private played = 0;
  private pauseToRestore: Pause | undefined;
  private readonly remember = remembered<Pause>('pause', (pause) => (this.pauseToRestore = pause));

  /** `rested` is told which frame is showing whenever the sprite is not playing. */
  constructor(private readonly rested: (index: number | undefined) => void) {}

  render(view: SpriteView, pictures: readonly ImageBitmap[] | undefined): void {
    const name = view.sheet?.name ?? 'A red panda in a scarf';
    setAttributes(this.root, {
      'aria-label': `${name}: ${view.animation}, ${view.mode}${view.paused ? ', paused' : ''}`,
      'data-backdrop': view.backdrop,
    });
    const frames = view.onStage.flatMap((index) => view.frames[index] ?? []);
    const script = JSON.stringify([view.mode, frames]);
    if (!pictures) this.show = undefined;
    else if (this.show?.script === script) this.show = { ...this.show, view, pictures };
    else {
      const clip = new Clip(frames);
      const game = new SpriteGame([], createSprite(view.mode, clip, this.size));
      this.clock.stop();
      this.played = 0;
      this.show = { view, pictures, clip, game, script };
    }
    this.refit();
  }

  step(by: number): void {
    this.show?.clip.step(by);
    this.clock.stop();
    this.clock.restart();
  }

  drawFrame(frame: Frame, at: Point, heading?: Heading): void {
    const picture = this.show?.pictures[frame.page];
    const { x, y, width, height, origin, rotation } = frame;
    if (!picture || width === 0 || height === 0) return;
    const { context, element: canvas } = this.canvas;
    const { scale } = this;
    const across = heading && heading !== this.show?.view.faces ? -scale : scale;
    // Whole screen pixels keep every pixel of the art the same size.
    const left = Math.round(canvas.width / 2 + at.x * scale) - Math.round(origin.x * across);
    const top = Math.round(canvas.height / 2 + at.y * scale) - Math.round(origin.y * scale);
    context.setTransform(across, 0, 0, scale, left, top);
    if (rotation === 90) context.transform(0, -1, 1, 0, 0, width);
    if (rotation === 180) context.transform(-1, 0, 0, -1, width, height);
    if (rotation === 270) context.transform(0, 1, -1, 0, height, 0);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(picture, x, y, width, height, 0, 0, width, height);
  }

  private refit(): void {
    const canvas = this.canvas.element;
    if (this.show && canvas.width > 0 && canvas.height > 0) {
      const { view, clip } = this.show;
      this.scale = view.scale
        ? Math.max(Math.round(view.scale * devicePixelRatio), 1)
        : fitScale(clip.extent, typicalSize(view.frames), canvas, LARGEST_FIT * devicePixelRatio);
      this.size.width = canvas.width / this.scale;
      this.size.height = canvas.height / this.scale;
      const ground =
        view.mode === 'floating' ? 0.97 : 0.5 + clip.extent.height / 2 / this.size.height;
      setVariables(this.root, { ground: `${100 * ground}%` });
    }
    this.clock.restart();
  }

  private play(game: SpriteGame, time: number): void {
    game.update(time);
    this.played += time;
  }

  private restorePause({ game, clip, script }: Show): void {
    const pause = this.pauseToRestore;
    this.pauseToRestore = undefined;
    if (pause?.script !== script) return;
    this.play(game, pause.played);
    clip.step(pause.index - clip.getIndex());
  }

  private tick(elapsed: number): number {
    this.canvas.clear();
    if (!this.show || this.canvas.element.width === 0) return Infinity;
    const { game, view, clip, script } = this.show;
    this.restorePause(this.show);
    if (!view.paused) this.play(game, elapsed * view.speed);
    this.remember(
      view.paused ? { script, index: clip.getIndex(), played: this.played } : undefined,
    );
    game.draw(this);
    const wait = view.paused ? Infinity : game.getSprite().timeToNextChange() / view.speed;
    const isAtRest = wait === Infinity || view.onStage.length === 1;
    this.rested(isAtRest ? view.onStage[clip.getIndex()] : undefined);
    return wait;
  }
}
