import { capitalised } from '../../../domain/text';
import type { Frame } from '../../../domain/sprite/Sheet';
import { element, ignoringDoubleClick, setText } from '../../page/dom';
import { labelled, numberInput, showValue } from '../../page/forms';
import { cutRegion, merge, remove, reset, split } from '../state/actions';
import type { EditorState } from '../state/EditorState';
import { describeFrames } from '../state/selecting';
import { ActionButtons, region, whenEntered } from './controls';

const BOX = ['x', 'y', 'width', 'height'] as const;

/** The selected frame's rectangle and origin, and the tools for the selected frames. */
export class FramePanel {
  readonly root: HTMLElement;
  private readonly caption = element('legend');
  private readonly fields = element('fieldset', { class: 'fields frame-fields' }, this.caption);
  private readonly readers = new Map<HTMLInputElement, (frame: Frame) => number>();
  private readonly buttons: ActionButtons;

  constructor(private readonly state: EditorState) {
    for (const name of BOX) {
      const input = numberInput(name.length === 1 ? 0 : 1);
      this.addField(
        name,
        input,
        (frame) => frame[name],
        (value) => state.adjust({ [name]: value }),
      );
    }
    for (const axis of ['x', 'y'] as const) {
      const input = Object.assign(numberInput(), { step: 'any' });
      const write = (value: number): void =>
        state.only && state.adjust({ origin: { ...state.only.frame.origin, [axis]: value } });
      this.addField(`origin ${axis}`, input, ({ origin }) => origin[axis], write);
    }
    const buttons = (this.buttons = new ActionButtons(state));
    const tools = element(
      'div',
      { class: 'frame-tools' },
      ignoringDoubleClick(buttons.add(cutRegion, { style: 'cut-region', key: 'T' })),
      buttons.add(merge, { style: '', key: 'J' }),
      buttons.add(split, { style: '', key: 'H' }),
      buttons.add(remove, { style: '', key: 'Delete' }),
      buttons.add(reset, { style: '' }),
    );
    this.root = region('Selection', 'frame-panel', this.fields, tools);
  }

  render(): void {
    const { selected, only, selectedRemoved } = this.state;
    const name = only?.frame.name === undefined ? '' : ` · ${only.frame.name}`;
    const none = selectedRemoved === undefined ? 'No frame selected' : 'A removed frame';
    setText(this.caption, selected.length ? capitalised(describeFrames(selected)) + name : none);
    this.fields.disabled = !only;
    for (const [input, read] of this.readers) showValue(input, only ? read(only.frame) : '');
    this.buttons.render();
  }

  private addField(
    label: string,
    input: HTMLInputElement,
    read: (frame: Frame) => number,
    write: (value: number) => void,
  ): void {
    this.readers.set(input, read);
    this.fields.append(labelled(label, input));
    whenEntered(input, write, () => this.state.only && read(this.state.only.frame));
  }
}
