import type { Point } from '../../domain/geometry';
import type { IController } from '../../domain/input/IController';
import { Clip } from '../../domain/sprite/Clip';
import { fitScale } from '../../domain/sprite/fitScale';
import type { Heading, ISprite, ISurface } from '../../domain/sprite/ISprite';
import { createSprite } from '../../domain/sprite/mode';
import { ReactingSprite } from '../../domain/sprite/ReactingSprite';
import type { Frame } from '../../domain/sprite/Sheet';
import { SpriteGame } from '../../domain/sprite/SpriteGame';
import { StillSprite } from '../../domain/sprite/StillSprite';
import type { SpriteView } from '../../protocol/sprite';
import { element, setAttributes, setVariables } from '../page/dom';
import { remembered } from '../page/memory';
import { FrameClock } from './FrameClock';
import { SharpCanvas } from './SharpCanvas';

const LARGEST_FIT = 8;

interface Scene {
  readonly view: SpriteView;
  readonly pictures: readonly CanvasImageSource[];
  readonly clip: Clip;
  readonly sprite: ISprite;
  /** The mode and frames as text. While it stays the same, as on a save, the sprite runs on. */
  readonly signature: string;
}

/** Where a paused sprite stands. */
interface Pause {
  readonly signature: string;
  readonly index: number;
  /** Milliseconds of play that led there. */
  readonly played: number;
}

/** Runs the `SpriteGame` on the page's own clock, with the sprite of the mode that the host names. */
export class Stage implements ISurface {
  private readonly game: SpriteGame;
  private readonly canvas = new SharpCanvas(() => this.refit());
  readonly root = element('div', { class: 'stage', role: 'img', tabindex: 0 }, this.canvas.element);
  private readonly clock = new FrameClock((elapsed) => this.tick(elapsed));
  /** In the art's pixels. The sprites hold on to it. */
  private readonly size = { width: 0, height: 0 };
  private scale = 1;
  private scene: Scene | undefined;
  /** The mood on show as text, so that the same one plays on. */
  private reaction: string | undefined;
  private played = 0;
  private pauseToRestore: Pause | undefined;
  private readonly remember = remembered<Pause>('pause', (pause) => (this.pauseToRestore = pause));

  constructor(controllers: readonly IController[]) {
    this.game = new SpriteGame(controllers);
  }

  /** Updates the game now, for a key or a button: between pictures the loop sleeps. */
  wake(): void {
    this.game.update(0);
  }

  render(view: SpriteView, pictures: readonly CanvasImageSource[]): void {
    const name = view.sheet?.name ?? 'A red panda in a scarf';
    const doing = view.reaction?.pose ?? `${view.animation}, ${view.mode}`;
    setAttributes(this.root, {
      'aria-label': `${name}: ${doing}${view.paused ? ', paused' : ''}`,
      'data-backdrop': view.backdrop,
    });
    const frames = view.onStage;
    const signature = JSON.stringify([view.mode, frames]);
    if (this.scene?.signature === signature) {
      this.scene = { ...this.scene, view, pictures };
    } else {
      const clip = new Clip(frames);
      const sprite = createSprite(view.mode, clip, this.size);
      this.game.setSprite(sprite);
      this.reaction = undefined;
      this.clock.stop();
      this.played = 0;
      this.scene = { view, pictures, clip, sprite, signature };
    }
    this.showReaction(this.scene);
    this.refit();
  }

  step(by: number): void {
    this.scene?.clip.step(by);
    this.clock.stop();
    this.clock.restart();
  }

  drawFrame(frame: Frame, at: Point, heading?: Heading): void {
    const picture = this.scene?.pictures[frame.page];
    const { x, y, width, height, origin, rotation } = frame;
    if (!picture || width === 0 || height === 0) return;
    const { context, element: canvas } = this.canvas;
    const { scale } = this;
    const across = heading && heading !== this.scene?.view.faces ? -scale : scale;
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

  private showReaction({ view, clip, sprite }: Scene): void {
    const reaction = view.reaction && JSON.stringify(view.reaction);
    if (reaction === this.reaction) return;
    this.reaction = reaction;
    // A floating sprite comes down for it.
    const stopped = view.mode === 'floating' ? new StillSprite(clip) : sprite;
    this.game.setSprite(
      view.reaction ? new ReactingSprite(new Clip(view.reaction.frames), stopped) : sprite,
    );
    this.clock.stop();
  }

  private refit(): void {
    const canvas = this.canvas.element;
    if (this.scene && canvas.width > 0 && canvas.height > 0) {
      const { view, clip } = this.scene;
      this.scale = view.scale
        ? Math.max(Math.round(view.scale * devicePixelRatio), 1)
        : fitScale(clip.extent, view.typical, canvas, LARGEST_FIT * devicePixelRatio);
      this.size.width = canvas.width / this.scale;
      this.size.height = canvas.height / this.scale;
      const isInTheAir = view.mode === 'floating' && !view.reaction;
      const ground = isInTheAir ? 0.97 : 0.5 + clip.extent.height / 2 / this.size.height;
      setVariables(this.root, { ground: `${100 * ground}%` });
    }
    this.clock.restart();
  }

  private play(time: number): void {
    this.game.update(time);
    if (!this.reaction) this.played += time;
  }

  private restorePause({ clip, signature }: Scene): void {
    const pause = this.pauseToRestore;
    this.pauseToRestore = undefined;
    if (pause?.signature !== signature) return;
    this.play(pause.played);
    clip.step(pause.index - clip.getIndex());
  }

  /** One turn of the loop. Returns the milliseconds until the next is needed. */
  private tick(elapsed: number): number {
    const scene = this.canvas.element.width > 0 ? this.scene : undefined;
    if (scene) this.restorePause(scene);
    this.play(scene && !scene.view.paused ? elapsed * scene.view.speed : 0);
    this.canvas.clear();
    if (!scene) return Infinity;
    this.game.draw(this);

    const { view, clip, signature } = scene;
    const index = clip.getIndex();
    this.remember(view.paused ? { signature, index, played: this.played } : undefined);
    const nextChange = this.game.getSprite()?.timeToNextChange() ?? Infinity;
    return view.paused ? Infinity : nextChange / view.speed;
  }
}
