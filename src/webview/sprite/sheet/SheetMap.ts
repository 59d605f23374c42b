import { clamp, union, type Point, type Rectangle } from '../../../domain/geometry';
import type { SheetView, SpriteView } from '../../../protocol/sprite';
import { describeRectangle } from '../../../sheet/document/corrections';
import { frameInNextRow, frameUnder } from '../../../sheet/document/locate';
import { element, setAttributes, setVariables } from '../../page/dom';
import { run } from '../../page/host';
import { SharpCanvas } from '../SharpCanvas';
import { paintMap } from './paintMap';
import { Viewport, type OnPage } from './Viewport';

/** A press that moves further than this is a drag. */
const DRAG_THRESHOLD = 4;

/** What the next press on the map does in place of picking a frame. */
type Tool =
  | { readonly name: 'draw'; use(rectangle: OnPage<Rectangle>): void }
  | { readonly name: 'colour'; readonly pictures: ImageBitmap[]; use(pixel: OnPage<Point>): void };

/** The sheet with its numbered frames. To a screen reader it is a list of them. */
export class SheetMap {
  private readonly canvas = new SharpCanvas(() => this.move(() => this.viewport.resized()));
  readonly viewport = new Viewport(this.canvas.element);
  readonly root = element('div', {
    class: 'map',
    role: 'listbox',
    tabindex: 0,
    'aria-label': 'Frames. Enter picks one, and Shift+Enter a range.',
    'aria-multiselectable': true,
  });
  chosen = 0;
  private tool: Tool | undefined;
  private drawing: OnPage<Rectangle> | undefined;
  private option = element('div');
  private shown:
    { view: SpriteView; sheet: SheetView; pictures: readonly ImageBitmap[] } | undefined;

  /** `changed` is called when the chosen frame or the tool changes. */
  constructor(private readonly changed: () => void) {
    this.canvas.element.ariaHidden = 'true';
    this.root.append(this.canvas.element, this.option);
    this.root.addEventListener('pointerdown', (event) => this.onPointerDown(event));
    this.root.addEventListener('keydown', (event) => this.onKeyDown(event));
    this.root.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  render(view: SpriteView, sheet: SheetView, pictures: readonly ImageBitmap[] = []): void {
    const before = this.shown?.sheet;
    this.shown = { view, sheet, pictures };
    this.viewport.layOut(sheet.images);
    const { width, height } = this.viewport.getBounds();
    setVariables(this.root, { shape: height / width });
    if (before?.name !== sheet.name) {
      this.viewport.fit();
      this.setTool(undefined);
      this.chosen = view.onStage[0] ?? 0;
    } else if (
      sheet.frameCount !== before.frameCount ||
      (sheet.picks.length > before.picks.length && !this.hasFocus())
    ) {
      this.chosen = sheet.picks.at(-1) ?? this.chosen;
    }
    this.choose(this.chosen);
  }

  /** While it has the focus, the host's delayed report of a pick must not move the chosen frame. */
  hasFocus(): boolean {
    return this.root.matches(':focus');
  }

  /** Stops using the pictures, which are about to be closed. */
  clear(): void {
    this.shown = undefined;
  }

  getTool(): Tool | undefined {
    return this.tool;
  }

  setTool(tool: Tool | undefined): void {
    if (this.tool?.name === 'colour') for (const picture of this.tool.pictures) picture.close();
    this.tool = tool;
    setAttributes(this.root, { 'data-tool': tool?.name });
    this.paint();
    this.changed();
  }

  choose(index: number): void {
    if (!this.shown) return;
    const { view, sheet } = this.shown;
    this.chosen = clamp(index, 0, sheet.frameCount - 1);
    const frame = view.frames[this.chosen];
    const id = `frame-${this.chosen}`;
    // One element represents whichever frame is chosen. Replacing it makes a screen reader speak.
    if (this.option.id !== id) {
      const option = element('div', { id, role: 'option', class: 'unseen' });
      this.option.replaceWith(option);
      this.option = option;
    }
    setAttributes(this.option, {
      'aria-label': `Frame ${this.chosen} ${frame?.name ?? ''} ${frame ? describeRectangle(frame) : ''}`,
      'aria-selected': sheet.picks.includes(this.chosen),
      'aria-posinset': this.chosen + 1,
      'aria-setsize': sheet.frameCount,
    });
    setAttributes(this.root, { 'aria-activedescendant': id });
    this.paint();
    this.changed();
  }

  /** Zooms or pans. */
  move(change: () => void): void {
    change();
    this.paint();
  }

  private paint(): void {
    if (!this.shown) return;
    const pictures = this.tool?.name === 'colour' ? this.tool.pictures : this.shown.pictures;
    const { chosen, drawing } = this;
    paintMap(this.canvas, this.viewport, { ...this.shown, pictures, chosen, drawing });
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.canvas.element.getBoundingClientRect();
    const ratio = this.canvas.element.width / width;
    return { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
  }

  private onPointerDown(down: PointerEvent): void {
    if (down.button > 1) return;
    const start = this.viewport.toPixel(this.pointOf(down));
    const draws = this.tool?.name === 'draw' && down.button === 0;
    const press = new AbortController();
    let last = this.pointOf(down);
    let isDrag = false;

    const onMove = (event: PointerEvent): void => {
      isDrag ||=
        Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_THRESHOLD;
      if (!isDrag) return;
      const now = this.pointOf(event);
      if (draws) {
        const pixel = { width: 1, height: 1 };
        const end = this.viewport.toPixel(now, start.page);
        this.drawing = { ...union({ ...start, ...pixel }, { ...end, ...pixel }), page: start.page };
      } else this.viewport.panBy(now.x - last.x, now.y - last.y);
      last = now;
      this.paint();
    };
    const onRelease = (event: PointerEvent): void => {
      press.abort();
      const { drawing, tool } = this;
      this.drawing = undefined;
      if (event.type === 'pointercancel') this.paint();
      else if (tool?.name === 'draw' && drawing) tool.use(drawing);
      else if (!isDrag && start.isInside && down.button === 0) this.onClick(start, event);
    };
    this.root.setPointerCapture(down.pointerId);
    this.root.addEventListener('pointermove', onMove, press);
    this.root.addEventListener('pointerup', onRelease, press);
    this.root.addEventListener('pointercancel', onRelease, press);
  }

  private onClick(pixel: OnPage<Point>, event: MouseEvent): void {
    if (this.tool?.name === 'colour') return this.tool.use(pixel);
    const frames = this.shown?.view.frames.slice(0, this.shown.sheet.frameCount) ?? [];
    const index = frameUnder(frames, pixel);
    if (index < 0 || this.tool) return;
    this.choose(index);
    if (!event.altKey) this.pick(event);
  }

  private pick({ shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const style = shiftKey ? 'range' : ctrlKey || metaKey ? 'again' : 'toggle';
    run('sprite.pickFrame', { frame: this.chosen, style });
  }

  /** Without Ctrl or Cmd, the wheel scrolls the webview as usual. */
  private onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.move(() => this.viewport.zoomBy(event.deltaY < 0 ? 1 : -1, this.pointOf(event)));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const action = this.actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const frames = this.shown?.view.frames.slice(0, this.shown.sheet.frameCount) ?? [];
    const from = frames[this.chosen];
    if (!from || altKey) return undefined;
    if (key === 'Enter' || (key === ' ' && !ctrlKey && !metaKey)) {
      return () => {
        if (!event.repeat) this.pick(event);
      };
    }
    if (ctrlKey || metaKey) return undefined;

    const goTo = (index: number) => (): void => {
      const frame = frames[index];
      if (!frame) return;
      if (shiftKey) run('sprite.pickFrame', { frame: index, style: 'range', from: this.chosen });
      this.viewport.reveal(frame);
      this.choose(index);
    };
    const zoom = (steps: 1 | -1) => (): void => this.move(() => this.viewport.zoomBy(steps));
    return new Map<string, () => void>([
      ['ArrowLeft', goTo(this.chosen - 1)],
      ['ArrowRight', goTo(this.chosen + 1)],
      ['ArrowUp', goTo(frameInNextRow(frames, from, -1))],
      ['ArrowDown', goTo(frameInNextRow(frames, from, 1))],
      ['Home', goTo(0)],
      ['End', goTo(frames.length - 1)],
      ['+', zoom(1)],
      ['=', zoom(1)],
      ['-', zoom(-1)],
      ['Escape', () => (this.tool ? this.setTool(undefined) : run('sprite.clearPicks'))],
    ]).get(key);
  }
}
