import { count } from '../../../domain/text';
import type { SheetView, SpriteView } from '../../../protocol/sprite';
import { button, element, setAttributes, setEnabled, setText } from '../../page/dom';
import { form } from '../../page/forms';
import { commandButton } from '../../page/hints';
import { run } from '../../page/host';
import { remembered } from '../../page/memory';
import type { Pictures } from '../Pictures';
import { CuttingTools } from './CuttingTools';
import { FrameFields } from './FrameFields';
import { SheetMap } from './SheetMap';

const MOST_FLAGS_LISTED = 20;

/** The sheet map and its tools, shown under the stage while a sheet is open. */
export class SheetTools {
  private readonly map = new SheetMap(() => this.renderTools());
  private readonly frameFields = new FrameFields();
  private readonly cutting: CuttingTools;
  private readonly guide = element('p', { class: 'quiet guide' });
  private readonly name = element('input', {
    type: 'text',
    required: '',
    placeholder: 'Name these frames',
    'aria-label': 'A name for the frames that are playing',
    spellcheck: false,
  });
  private readonly rememberName = remembered<string>('name', (name) => (this.name.value = name));
  private readonly clear = commandButton('Clear', 'sprite.clearPicks');
  private readonly discard = commandButton('Delete', 'sprite.deleteAnimation');
  private readonly draw = button('Draw', () => this.toggleDrawing());
  private readonly merge = commandButton('Merge', 'sprite.mergeFrames');
  private readonly remove = commandButton('Remove', 'sprite.removeFrames', () =>
    run('sprite.removeFrames', this.shown?.sheet.picks.length ? {} : { frames: [this.map.chosen] }),
  );
  private readonly undo = commandButton('Undo', 'sprite.undo');
  private readonly flags = element('ul');
  private readonly flagBox = element(
    'div',
    { class: 'flags' },
    this.flags,
    commandButton('Forget these', 'sprite.forgetFlagged'),
  );
  readonly root = element('section', { class: 'sheet-tools', 'aria-label': 'Sheet' });
  private shown: { view: SpriteView; sheet: SheetView } | undefined;

  constructor(pictures: Pictures) {
    this.cutting = new CuttingTools(this.map, pictures);
    document.addEventListener('keydown', (event) => this.undoByKey(event));
    this.name.addEventListener('input', () => this.rememberName(this.name.value));
    const { viewport } = this.map;
    const zoomButton = (label: string, title: string, change: () => void): HTMLElement =>
      button(label, () => this.map.move(change), { title, 'aria-label': title, class: 'bare' });
    const copy = commandButton('Copy frames…', 'sprite.copyFrames');
    copy.classList.add('primary');
    this.root.append(
      element(
        'div',
        { class: 'map-bar' },
        this.guide,
        zoomButton('−', 'Zoom out', () => viewport.zoomBy(-1)),
        zoomButton('+', 'Zoom in', () => viewport.zoomBy(1)),
        zoomButton('Fit', 'Fit the sheet', () => viewport.fit()),
      ),
      this.map.root,
      this.flagBox,
      form(
        'buttons',
        () => this.nameFrames(),
        this.name,
        element('button', { type: 'submit' }, 'Name'),
        this.clear,
        this.discard,
      ),
      element(
        'div',
        { class: 'buttons' },
        copy,
        commandButton('Save atlas', 'sprite.saveAtlas'),
        commandButton('Save transparent copy', 'sprite.saveTransparentCopy'),
      ),
      this.frameFields.root,
      element('div', { class: 'buttons' }, this.draw, this.merge, this.remove, this.undo),
      this.cutting.root,
    );
  }

  render(view: SpriteView, pictures: readonly ImageBitmap[] | undefined): void {
    const { sheet } = view;
    this.root.hidden = !sheet;
    this.shown = sheet && { view, sheet };
    if (!sheet) return this.map.clear();
    this.map.render(view, sheet, pictures);
    const listed = sheet.flags.slice(0, MOST_FLAGS_LISTED).map(({ text }) => text);
    const more = sheet.flags.length - listed.length;
    if (more > 0) listed.push(`And ${more} more.`);
    this.flags.replaceChildren(...listed.map((text) => element('li', {}, text)));
    this.flagBox.hidden = listed.length === 0;
  }

  /** Follows the frame on stage while the sprite is stepped through. */
  choose(index: number): void {
    if (!this.map.hasFocus()) this.map.choose(index);
  }

  private renderTools(): void {
    const frame = this.shown?.view.frames[this.map.chosen];
    if (!this.shown || !frame) return;
    const { sheet } = this.shown;
    const tool = this.map.getTool()?.name;
    setText(this.guide, guideFor(sheet, tool));
    this.clear.hidden = sheet.picks.length + sheet.preview.length === 0;
    this.discard.hidden = !sheet.isOwnAnimation;
    setAttributes(this.draw, { 'aria-pressed': tool === 'draw' });
    setEnabled(this.merge, sheet.picks.length > 1);
    setEnabled(this.undo, sheet.canUndo);
    this.frameFields.render(this.map.chosen, frame);
    this.cutting.render(sheet, frame);
  }

  /** Ctrl+Z works anywhere in the webview except in a field, which has its own undo. */
  private undoByKey(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, altKey, shiftKey, key } = event;
    const isUndo = (ctrlKey || metaKey) && !altKey && !shiftKey && key.toLowerCase() === 'z';
    if (!isUndo || !this.root.checkVisibility() || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    event.stopPropagation();
    run('sprite.undo');
  }

  private nameFrames(): void {
    run('sprite.nameAnimation', { name: this.name.value });
    this.rememberName((this.name.value = ''));
    this.map.root.focus({ preventScroll: true });
  }

  private toggleDrawing(): void {
    if (this.map.getTool()?.name === 'draw') return this.map.setTool(undefined);
    this.map.setTool({
      name: 'draw',
      use: (rectangle) => {
        run('sprite.drawFrame', rectangle);
        this.map.setTool(undefined);
      },
    });
    this.map.root.focus();
  }
}

function guideFor({ picks, frameCount, source }: SheetView, tool: string | undefined): string {
  if (tool === 'draw') return 'Drag round the new frame.';
  if (tool === 'colour') return 'Click the colour to remove.';
  if (picks.length > 0) return `${picks.length} picked. Shift picks a range.`;
  const from = source === 'atlas' || source === 'savedAtlas' ? ' from the atlas' : '';
  return `${count(frameCount, 'frame')}${from}. Click to pick.`;
}
