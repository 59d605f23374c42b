import { clamp, union } from '../../../domain/geometry';
import type { Place } from '../../../sheet/document/corrections';
import { frameUnder } from '../../../sheet/document/locate';
import { colourAt, toHex } from '../colours';
import type { EditorState, Tool } from '../state/EditorState';
import type { Pixel } from './Viewport';

const PIXEL_TOOLS: readonly Tool[] = ['draw', 'split', 'erase', 'colour'];
const ONE_PIXEL = { width: 1, height: 1 };

/** The tools that act at a pixel, to which the mouse or the arrow keys point. */
export class PixelTools {
  pointer: Pixel | undefined;
  /** Where the frame that is being drawn began. */
  corner: Pixel | undefined;
  hasShift = false;
  erasesEverywhere = false;

  constructor(
    private readonly state: EditorState,
    private readonly pictures: () => readonly ImageBitmap[],
  ) {}

  get isActive(): boolean {
    return PIXEL_TOOLS.includes(this.state.tool);
  }

  /** The nearest pixel of that page. Returns whether the point lay within it. */
  pointAt({ x, y, page }: Pixel): boolean {
    const { width, height } = this.state.sheet.found.images[page] ?? ONE_PIXEL;
    this.pointer = {
      x: clamp(Math.floor(x), 0, width - 1),
      y: clamp(Math.floor(y), 0, height - 1),
      page,
    };
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** The keyboard starts at the frame that its cursor is on. */
  startingPoint(): Pixel {
    const { x, y, width, height, page } = this.state.sheet.frameAt(this.state.cursor);
    return this.state.tool === 'draw'
      ? { x, y, page }
      : { x: x + (width >> 1), y: y + (height >> 1), page };
  }

  /** What a press would act on: the new frame, the line of the cut, or the pixel. */
  target(): Place | undefined {
    const { pointer, corner } = this;
    if (!pointer || !this.isActive) return undefined;
    const pixel = { ...pointer, ...ONE_PIXEL };
    if (corner) return { ...union({ ...corner, ...ONE_PIXEL }, pixel), page: corner.page };
    const { frames } = this.state.sheet;
    const frame = this.state.tool === 'split' && frames[frameUnder(frames, pointer)];
    if (!frame) return pixel;
    const { x, y, width, height, page } = frame;
    return this.hasShift
      ? { x, y: pointer.y, width, height: 0, page }
      : { x: pointer.x, y, width: 0, height, page };
  }

  use(): void {
    const { state, pointer, hasShift } = this;
    if (!pointer) return;
    if (state.tool === 'draw') this.draw();
    else if (state.tool === 'split') this.split(pointer);
    else if (state.tool === 'colour') this.addBackground(pointer);
    else {
      const everywhere = hasShift || this.erasesEverywhere;
      state.run('sheet.eraseBackground', { ...pointer, everywhere });
    }
  }

  private draw(): void {
    const drawn = this.corner && this.target();
    this.corner = drawn ? undefined : this.pointer;
    if (!drawn) return;
    this.state.run('sheet.drawFrame', drawn);
    this.state.update({ tool: 'select' });
  }

  private split(pointer: Pixel): void {
    const frame = frameUnder(this.state.sheet.frames, pointer);
    if (frame < 0) return;
    const line = this.hasShift ? { y: pointer.y } : { x: pointer.x };
    this.state.run('sheet.splitFrame', { frame, ...line });
  }

  private addBackground(pointer: Pixel): void {
    const colour = colourAt(this.pictures()[pointer.page], pointer);
    if (colour === undefined) return;
    const colours = [...this.state.sheet.found.background, colour].map(toHex);
    this.state.run('sheet.setBackground', { colours });
    this.state.update({ tool: 'select' });
  }
}
