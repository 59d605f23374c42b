import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import type { Point, Rectangle, Size } from '../../src/domain/geometry';
import type { SheetResult } from '../../src/protocol/sheet';
import { Viewport } from '../../src/webview/sheetEditor/sheet/Viewport';
import type { Picture } from './Picture';
import { shoot, type Shot } from './SpritePanel';
import { eventually, workbench } from './support';

const PAGE = '[data-game="sheetEditor"] .editor';

export { press } from './playing';

/** The sheet editor's page, as a person sees and handles it. */
export class SheetEditor {
  readonly sheet: Locator;
  readonly steps: Locator;
  readonly animations: Locator;
  readonly notice: Locator;
  readonly flags: Locator;

  private constructor(
    readonly page: Frame,
    readonly path: string,
    private readonly image: Size,
  ) {
    this.sheet = page.getByRole('listbox', { name: /^Frames/ });
    this.steps = page.getByRole('listbox', { name: 'Steps' }).getByRole('option');
    this.animations = page.getByRole('listbox', { name: 'Animations' }).getByRole('option');
    this.notice = page.locator('.notice');
    this.flags = page.locator('.flags li');
  }

  /** The editor that is on screen, which shows an image of this size. */
  static async find(path: string, image: Size): Promise<SheetEditor> {
    const editor = new SheetEditor(await workbench.webview(PAGE), path, image);
    await editor.page.locator('.zoom', { hasText: '%' }).waitFor();
    return editor;
  }

  /** Writes an image in the workspace and opens it. */
  static async open(name: string, image: Picture): Promise<SheetEditor> {
    const path = workbench.writeFile(name, image.png());
    await workbench.command('sidecade.sheet.open', { path });
    return SheetEditor.find(path, image);
  }

  /** Runs a `sheet.` command on this sheet. */
  run(command: string, args = {}) {
    return workbench.command(`sidecade.sheet.${command}`, { path: this.path, ...args });
  }

  /** Waits until the host's document has these fields. */
  async becomes(wanted: Partial<SheetResult>): Promise<void> {
    await eventually(async () => {
      const sheet = await this.run('read');
      assert.deepEqual(sheet, { ...sheet, ...wanted });
    });
    // Its answer means that the window has heard of the edit too, and so can undo it.
    await workbench.command('noop');
  }

  animationBecomes(name: string, frames: number[], durations?: number[]): Promise<void> {
    return eventually(async () => {
      const animation = (await this.run('read')).animations.find((each) => each.name === name);
      assert.deepEqual(animation, { name, frames, durations: durations ?? animation?.durations });
    });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string, group: string | RegExp = /^Frame \d/): Locator {
    return this.page.getByRole('group', { name: group }).getByLabel(label, { exact: true });
  }

  async type(field: Locator, value: number): Promise<void> {
    await field.fill(String(value));
    await field.press('Tab');
  }

  /** Waits until the preview shows exactly this art, at a whole scale. */
  shows(art: Picture): Promise<Shot> {
    return eventually(async () => {
      const shot = await shoot(this.page.locator('.preview canvas'));
      assert.ok(shot.picture.isEnlarged(art), 'The preview shows something else.');
      return shot;
    });
  }

  /** Where a point of the image, or the middle of a box, is in the window while the sheet is fitted. */
  async locate(place: Point & Partial<Size>): Promise<Point> {
    const room = await this.sheet.boundingBox();
    const viewport = new Viewport(room, () => 1);
    viewport.layOut([this.image]);
    const { x, y, width, height } = viewport.toScreen({ width: 0, height: 0, ...place, page: 0 });
    return { x: room.x + x + width / 2, y: room.y + y + height / 2 };
  }

  async click(box: Rectangle, modifier?: 'Shift' | 'ControlOrMeta'): Promise<void> {
    const { mouse, keyboard } = workbench.page;
    const { x, y } = await this.locate(box);
    if (modifier) await keyboard.down(modifier);
    await mouse.click(x, y);
    if (modifier) await keyboard.up(modifier);
  }

  async drag(from: Point & Partial<Size>, to: Point & Partial<Size>): Promise<void> {
    const { mouse } = workbench.page;
    const [start, end] = [await this.locate(from), await this.locate(to)];
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 3 });
    await mouse.up();
  }

  /** `what` is the selection as the field names it, such as "8 frames". */
  async name(what: string, name: string): Promise<void> {
    await this.page.getByPlaceholder(`Name ${what}`).click();
    await workbench.page.keyboard.type(`${name}\n`);
    await this.page.getByPlaceholder(`Rename “${name}”`).waitFor();
  }
}
