import type { IController } from '../input/IController';
import type { ISprite, ISurface } from './ISprite';

/** The game loop. It knows its controllers and its sprite only by their interfaces. */
export class SpriteGame {
  /** Until its art has loaded there is no sprite, but the controllers already work. */
  constructor(
    private readonly controllers: readonly IController[],
    private sprite?: ISprite,
  ) {}

  getSprite(): ISprite | undefined {
    return this.sprite;
  }

  setSprite(sprite: ISprite | undefined): void {
    this.sprite = sprite;
  }

  update(elapsed: number): void {
    for (const controller of this.controllers) controller.update();
    this.sprite?.update(elapsed);
  }

  draw(surface: ISurface): void {
    this.sprite?.draw(surface);
  }
}
