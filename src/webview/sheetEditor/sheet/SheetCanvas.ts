import type { Point } from '../../../domain/geometry';
import { describeRectangle, type Place } from '../../../sheet/document/corrections';
import { frameUnder } from '../../../sheet/document/locate';
import type { FoundSheet } from '../../../sheet/FoundSheet';
import { element, setAttributes, setVariables } from '../../page/dom';
import { remembered } from '../../page/memory';
import { SharpCanvas } from '../../sprite/SharpCanvas';
import type { Context } from '../context';
import { followDrag } from '../drags';
import { ARROWS, handleKeys } from '../keys';
import type { EditorState } from '../state/EditorState';
import type { ISheetCanvas } from './ISheetCanvas';
import { paintSheet } from './paintSheet';
import { PixelTools } from './PixelTools';
import { gripAt, originInImage, type Grip } from './reshaping';
import { dragFor } from './sheetDrags';
import { sheetKeys } from './sheetKeys';
import { Viewport, type Look, type Pixel } from './Viewport';
import { WheelReader } from './WheelReader';

/** How near to a handle the pointer must be, in CSS pixels. */
const REACH = 6;

/** The sheet with its frames. To a screen reader it is a list of them. */
export class SheetCanvas implements ISheetCanvas {
  private readonly canvas = new SharpCanvas(() => this.resized());
  readonly viewport = new Viewport(this.canvas.element, () => devicePixelRatio);
  readonly root = element('div', {
    class: 'sheet',
    role: 'listbox',
    tabindex: 0,
    'aria-label': 'Frames. Enter selects one, and ? lists the keys.',
    'aria-multiselectable': true,
  });
  readonly state: EditorState;
  readonly pixelTools: PixelTools;
  isSpaceHeld = false;
  marquee: Place | undefined;
  hovered = -1;
  private option = element('div');
  private laidOut: FoundSheet | undefined;
  private paintRequest = 0;
  private toShow: readonly Place[] | undefined;
  private readonly wheel = new WheelReader();
  private readonly rememberLook = remembered<Look>('look', (look) => this.viewport.setLook(look));

  /** `painted` is called when the zoom, or what is under the pointer, may have changed. */
  constructor(
    readonly context: Context,
    private readonly painted: () => void,
  ) {
    const { root } = this;
    this.state = context.state;
    this.pixelTools = new PixelTools(this.state, () => context.pictures);
    this.canvas.element.ariaHidden = 'true';
    root.append(this.canvas.element, this.option);
    handleKeys(root, () => sheetKeys(this));
    root.addEventListener('pointerdown', (down) => {
      if (down.button <= 1) followDrag(root, down, dragFor(this, down));
    });
    root.addEventListener('pointermove', (event) => event.buttons || this.hover(event));
    root.addEventListener('pointerleave', () => this.hover(undefined));
    root.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    // On macOS a Ctrl-click would also ask for the menu, which has nothing for a sheet.
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    // A held arrow key is one edit, as a drag is.
    root.addEventListener('keyup', ({ key }) => ARROWS[key] && this.commitDraft());
    root.addEventListener('focus', () => this.repaint());
    root.addEventListener('blur', () => this.commitDraft());
    document.addEventListener('keydown', (event) => this.onModifier(event));
    document.addEventListener('keyup', (event) => this.onModifier(event));
    window.addEventListener('blur', () => this.holdSpace(false));
  }

  render(): void {
    const { sheet, cursor, selected, tool } = this.state;
    if (sheet.found !== this.laidOut) this.viewport.layOut((this.laidOut = sheet.found).images);
    if (tool !== 'draw') this.pixelTools.corner = undefined;
    const frame = sheet.frameAt(cursor);
    const id = `frame-${cursor}`;
    // One element represents whichever frame the cursor is on. Replacing it makes a reader speak.
    if (this.option.id !== id) {
      const option = element('div', { id, role: 'option', class: 'unseen' });
      this.option.replaceWith(option);
      this.option = option;
    }
    const [use, ...others] = this.context.code.usesOf([frame]);
    const used = use
      ? `, used in ${use.label}${others[0] ? ` and ${others.length} more` : ''}`
      : '';
    setAttributes(this.option, {
      'aria-label': `Frame ${cursor} ${frame.name ?? ''} ${describeRectangle(frame)}${used}`,
      'aria-selected': selected.includes(cursor),
      'aria-posinset': cursor + 1,
      'aria-setsize': sheet.frames.length,
    });
    setAttributes(this.root, { 'aria-activedescendant': id, 'data-tool': tool });
    this.repaint();
  }

  look(change: (viewport: Viewport) => void): void {
    change(this.viewport);
    this.repaint();
  }

  reveal(place: Place): void {
    this.look((viewport) => viewport.reveal(place));
  }

  /** It waits for the next painting, since a page that has just loaded has no size yet. */
  bringIntoSight(places: readonly Place[]): void {
    this.toShow = places;
    this.repaint();
  }

  /** However many events come, the sheet is painted once for each frame of the screen. */
  repaint(): void {
    this.paintRequest ||= requestAnimationFrame(() => this.paint());
  }

  commitDraft(): void {
    this.repaint();
    if (!this.state.draft) return;
    const { x, y, width, height, origin } = this.state.draft;
    this.state.adjust({ x, y, width, height, origin });
    this.context.announce(
      `${describeRectangle({ x, y, width, height })}, origin ${origin.x}, ${origin.y}`,
    );
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.canvas.element.getBoundingClientRect();
    const ratio = this.canvas.element.width / width;
    return { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
  }

  pixelAt(event: MouseEvent, page?: number): Pixel {
    return this.viewport.toImage(this.pointOf(event), page);
  }

  frameAt(event: MouseEvent): number {
    return frameUnder(this.state.sheet.frames, this.pixelAt(event));
  }

  gripAt(event: MouseEvent): Grip | undefined {
    const frame = this.state.only?.frame;
    if (!frame || this.pixelTools.isActive) return undefined;
    const { viewport } = this;
    const origin = viewport.toScreen({ ...frame, ...originInImage(frame) });
    return gripAt(this.pointOf(event), viewport.toScreen(frame), origin, REACH * devicePixelRatio);
  }

  private resized(): void {
    this.viewport.resized();
    this.paint();
  }

  private paint(): void {
    cancelAnimationFrame(this.paintRequest);
    this.paintRequest = 0;
    if (this.canvas.element.height === 0) return;
    if (this.toShow) this.viewport.show(this.toShow);
    this.toShow = undefined;
    paintSheet(this.canvas, this);
    this.rememberLook(this.viewport.getLook());
    this.painted();
  }

  private hover(event: PointerEvent | undefined): void {
    const tools = this.pixelTools;
    const hovered = event ? this.frameAt(event) : -1;
    const isOnImage = event && tools.pointAt(this.pixelAt(event, tools.corner?.page));
    if (!isOnImage && !tools.corner) tools.pointer = undefined;
    const { isPicking } = this.context.code;
    const grip = event && !isPicking ? this.gripAt(event) : undefined;
    const cursors: Partial<Record<Grip, string>> = { body: 'move', origin: 'crosshair' };
    const plain = isPicking && hovered >= 0 ? 'pointer' : 'default';
    setVariables(this.root, { cursor: grip ? (cursors[grip] ?? `${grip}-resize`) : plain });
    if (hovered !== this.hovered || tools.isActive) this.repaint();
    this.hovered = hovered;
    this.painted();
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const meaning = this.wheel.read(event);
    const about = this.pointOf(event);
    this.look((viewport) => {
      if (meaning.kind === 'notch') viewport.zoomStep(meaning.direction, about);
      else if (meaning.kind === 'pinch') viewport.zoomBy(meaning.factor, about);
      else viewport.panBy(meaning.dx * devicePixelRatio, meaning.dy * devicePixelRatio);
    });
  }

  private onModifier(event: KeyboardEvent): void {
    const { key, type, target, ctrlKey, metaKey, altKey } = event;
    if (key === 'Shift' && this.pixelTools.isActive) {
      this.pixelTools.hasShift = type === 'keydown';
      this.repaint();
    }
    if (key !== ' ') return;
    const isTaken = target instanceof Element && target.closest('button, input, summary');
    if (type === 'keyup' || isTaken || ctrlKey || metaKey || altKey) return this.holdSpace(false);
    event.preventDefault();
    event.stopPropagation();
    this.holdSpace(true);
  }

  private holdSpace(isHeld: boolean): void {
    this.isSpaceHeld = isHeld;
    this.root.classList.toggle('panning', isHeld);
  }
}
