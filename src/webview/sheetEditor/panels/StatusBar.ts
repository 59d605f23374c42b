import { count } from '../../../domain/text';
import { describeRectangle } from '../../../sheet/document/corrections';
import { element, ignoringDoubleClick, setText } from '../../page/dom';
import { form, numberInput } from '../../page/forms';
import { remembered } from '../../page/memory';
import type { SheetCanvas } from '../sheet/SheetCanvas';
import { restore, split, type ActionOf } from '../state/actions';
import type { Tool } from '../state/EditorState';
import { CodeLinks } from './CodeLinks';
import { ActionButtons, region, row, toolButton } from './controls';

export const HINTS: Record<Tool, string> = {
  select: 'Click or drag to select. Shift takes a range.',
  move: 'Drag a frame. Arrows move it, and with Shift resize it.',
  origin: 'Click where the selected frame stands, or use the arrows.',
  draw: 'Drag round the new frame, or press Enter at two corners.',
  split: 'Click where to cut. Shift cuts across.',
  erase: 'Click background that the art encloses.',
  colour: 'Click the colour to remove.',
};

/** Under the sheet: what the tool does and its options, what is under the pointer, and the zoom. */
export class StatusBar {
  readonly root: HTMLElement;
  private readonly hint = element('p', { class: 'quiet hint' });
  private readonly zoom = element('span', { class: 'quiet zoom' });
  private readonly buttons: ActionButtons;
  private readonly links: CodeLinks;
  private readonly restore: HTMLElement;
  private readonly splitOptions: HTMLElement;
  private readonly eraseOptions: HTMLElement;

  constructor(private readonly sheet: SheetCanvas) {
    this.buttons = new ActionButtons(sheet.state);
    this.links = new CodeLinks(sheet.context);
    this.restore = ignoringDoubleClick(
      this.buttons.add(restore, { style: 'bare', key: 'Shift+R' }),
    );
    this.splitOptions = this.createSplitOptions();
    const everywhere = element('input', { type: 'checkbox' });
    const erase = (isOn: boolean): boolean =>
      (sheet.pixelTools.erasesEverywhere = everywhere.checked = isOn);
    const remember = remembered<boolean>('everywhere', erase);
    everywhere.addEventListener('change', () => remember(erase(everywhere.checked)));
    this.eraseOptions = element(
      'label',
      { class: 'row options' },
      everywhere,
      'That colour everywhere (Shift)',
    );
    const zoomBy = (direction: number) => () => sheet.look((each) => each.zoomStep(direction));
    this.root = region(
      'Status',
      'row status',
      this.hint,
      this.links.root,
      this.splitOptions,
      this.eraseOptions,
      this.restore,
      row(
        'zooming',
        toolButton('Zoom out', { icon: 'subtract', key: '-' }, zoomBy(-1)),
        this.zoom,
        toolButton('Zoom in', { icon: 'add', key: '+' }, zoomBy(1)),
        toolButton('Fit', { style: 'bare', key: '0' }, () => sheet.look((each) => each.fit())),
      ),
    );
  }

  render(): void {
    const { tool, sheet } = this.sheet.state;
    this.splitOptions.hidden = tool !== 'split';
    this.eraseOptions.hidden = tool !== 'erase';
    this.restore.hidden = sheet.removed.length === 0 || tool === 'split' || tool === 'erase';
    this.buttons.render();
    this.links.render();
  }

  renderPointer(): void {
    const { viewport, state, hovered, pixelTools } = this.sheet;
    const { tool, sheet } = state;
    const frame = tool === 'select' && sheet.frames[hovered];
    const drawn = pixelTools.corner && pixelTools.target();
    const { pointer } = pixelTools;
    const pixel = pixelTools.isActive && pointer ? ` (${pointer.x}, ${pointer.y})` : '';
    const total = tool === 'select' ? `${count(sheet.frames.length, 'frame')}. ` : '';
    const under = frame && `Frame ${hovered} ${describeRectangle(frame)} ${frame.name ?? ''}`;
    setText(this.hint, drawn ? describeRectangle(drawn) : under || total + HINTS[tool] + pixel);
    setText(this.zoom, `${Math.round((100 * viewport.zoom) / devicePixelRatio)}%`);
  }

  private createSplitOptions(): HTMLElement {
    const field = (label: string, value: string): HTMLInputElement =>
      Object.assign(numberInput(1, 1000), { value, ariaLabel: label, title: label });
    const [columns, rows] = [field('Columns', '2'), field('Rows', '1')];
    const action: ActionOf = (state) =>
      split(state, { columns: columns.valueAsNumber || 1, rows: rows.valueAsNumber || 1 });
    const submit = this.buttons.add(action, { style: '' });
    // Enter in a field presses it, and its own click does the work.
    submit.type = 'submit';
    const options = form(
      'row options',
      () => undefined,
      columns,
      element('span', {}, '×'),
      rows,
      submit,
    );
    options.addEventListener('input', () => this.buttons.render());
    return options;
  }
}
