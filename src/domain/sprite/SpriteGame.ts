import type { IController } from '../input/IController';
import type { ISprite, ISurface } from './ISprite';

export class SpriteGame {
  constructor(
    private readonly controllers: readonly IController[],
    private sprite: ISprite,
  ) {}

  getSprite(): ISprite {
    return this.sprite;
  }

  setSprite(sprite: ISprite): void {
    this.sprite = sprite;
  }

  update(elapsed: number): void {
    for (const controller of this.controllers) controller.update();
    this.sprite.update(elapsed);
  }

  draw(surface: ISurface): void {
    this.sprite.draw(surface);
  }
}
