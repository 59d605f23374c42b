import type { Frame } from '../../../domain/sprite/Sheet';
import { element, setText } from '../../page/dom';
import { labelled, numberInput, showValue } from '../../page/forms';
import { run } from '../../page/host';

const BOX = ['x', 'y', 'width', 'height'] as const;

/** The chosen frame's rectangle and origin, to read and to change. */
export class FrameFields {
  private readonly caption = element('legend');
  private readonly box = {
    x: numberInput(0),
    y: numberInput(0),
    width: numberInput(1),
    height: numberInput(1),
  };
  private readonly origin = { x: numberInput(), y: numberInput() };
  readonly root = element(
    'fieldset',
    { class: 'fields numbers' },
    this.caption,
    ...BOX.map((name) => labelled(name, this.box[name])),
    labelled('origin x', this.origin.x),
    labelled('origin y', this.origin.y),
  );
  private index = 0;

  constructor() {
    for (const name of BOX) {
      this.whenChanged(this.box[name], () => ({ [name]: this.box[name].valueAsNumber }));
    }
    const { x, y } = this.origin;
    for (const input of [x, y]) {
      input.step = 'any';
      this.whenChanged(input, () => ({ origin: { x: x.valueAsNumber, y: y.valueAsNumber } }));
    }
  }

  render(index: number, frame: Frame): void {
    this.index = index;
    setText(this.caption, `Frame ${index}${frame.name === undefined ? '' : ` · ${frame.name}`}`);
    for (const name of BOX) showValue(this.box[name], frame[name]);
    showValue(this.origin.x, frame.origin.x);
    showValue(this.origin.y, frame.origin.y);
  }

  private whenChanged(input: HTMLInputElement, change: () => object): void {
    input.addEventListener('change', () => {
      if (input.value !== '') run('sprite.adjustFrame', { frame: this.index, ...change() });
    });
  }
}
