import type { Point } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import type { SheetView } from '../../../protocol/sprite';
import type { Grid } from '../../../sheet/pixels';
import { button, element, setAttributes, setEnabled, setVariables } from '../../page/dom';
import { disclosure, form, labelled, numberInput, showValue } from '../../page/forms';
import { commandButton } from '../../page/hints';
import { run } from '../../page/host';
import type { Pictures } from '../Pictures';
import type { SheetMap } from './SheetMap';

const GRID_LABELS: Record<keyof Grid, string> = {
  width: 'width',
  height: 'height',
  left: 'left',
  top: 'top',
  gapX: 'gap x',
  gapY: 'gap y',
};

/** The controls for the grid and the background colours. Changing either cuts the image again. */
export class CuttingTools {
  private readonly gridInputs = (Object.keys(GRID_LABELS) as (keyof Grid)[]).map(
    (name) => [name, numberInput(name === 'width' || name === 'height' ? 1 : 0)] as const,
  );
  private readonly detectFrames = commandButton('Detect frames', 'sprite.detectFrames');
  private readonly swatches = element('span', { class: 'swatches' });
  private readonly pickColour = button('Pick on the sheet', () => void this.toggleColourTool());
  private readonly detectBackground = commandButton('Detect', 'sprite.detectBackground');
  readonly root = disclosure(
    'Grid and background',
    form(
      'stack',
      () => this.setGrid(),
      element(
        'fieldset',
        { class: 'fields numbers' },
        element('legend', {}, 'Grid'),
        ...this.gridInputs.map(([name, input]) => labelled(GRID_LABELS[name], input)),
      ),
      element(
        'div',
        { class: 'buttons' },
        element('button', { type: 'submit' }, 'Set grid'),
        this.detectFrames,
      ),
    ),
    element(
      'fieldset',
      { class: 'buttons' },
      element('legend', {}, 'Background colours'),
      this.swatches,
      this.pickColour,
      commandButton('Type…', 'sprite.setBackground'),
      this.detectBackground,
    ),
  );
  private sheet: SheetView | undefined;
  private shownGrid = '';

  constructor(
    private readonly map: SheetMap,
    private readonly pictures: Pictures,
  ) {}

  render(sheet: SheetView, chosen: Frame): void {
    const colours = sheet.background.map(toHex);
    if (colours.join() !== this.sheet?.background.map(toHex).join()) {
      this.swatches.replaceChildren(...colours.map((colour) => this.swatch(colour, colours)));
    }
    this.sheet = sheet;
    const grid = sheet.grid ?? { ...chosen, left: 0, top: 0, gapX: 0, gapY: 0 };
    const values = this.gridInputs.map(([name]) => grid[name]);
    // A half-filled form is kept until there is another grid to show.
    if (values.join() !== this.shownGrid) {
      this.gridInputs.forEach(([name, input]) => showValue(input, grid[name]));
    }
    this.shownGrid = values.join();
    setEnabled(this.detectFrames, sheet.hasOwnGrid);
    setEnabled(this.detectBackground, sheet.hasOwnBackground);
    setAttributes(this.pickColour, { 'aria-pressed': this.map.getTool()?.name === 'colour' });
  }

  private setGrid(): void {
    const values = this.gridInputs.map(([name, input]) => [name, Number(input.value)]);
    run('sprite.setGrid', Object.fromEntries(values) as Grid);
  }

  private swatch(colour: string, all: string[]): HTMLElement {
    const keep = (): void =>
      run('sprite.setBackground', { colours: all.filter((each) => each !== colour) });
    const made = button(`${colour} ×`, keep, {
      class: 'swatch',
      'aria-label': `Stop removing ${colour}`,
    });
    setVariables(made, { colour });
    return made;
  }

  private async toggleColourTool(): Promise<void> {
    if (this.map.getTool()?.name === 'colour') {
      this.map.setTool(undefined);
      return;
    }
    const pictures = await this.pictures.originals(this.sheet?.job ?? 0);
    this.map.setTool({
      name: 'colour',
      pictures,
      use: (pixel) => {
        const colour = colourAt(pictures[pixel.page], pixel);
        if (colour === undefined) return;
        run('sprite.setBackground', {
          colours: [...(this.sheet?.background ?? []), colour].map(toHex),
        });
        this.map.setTool(undefined);
      },
    });
    this.map.root.scrollIntoView({ block: 'nearest' });
  }
}

function toHex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** Undefined where the picture is transparent. */
function colourAt(picture: ImageBitmap | undefined, { x, y }: Point): number | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (picture) context?.drawImage(picture, -x, -y);
  const [red = 0, green = 0, blue = 0, alpha] = context?.getImageData(0, 0, 1, 1).data ?? [];
  return alpha ? (red << 16) | (green << 8) | blue : undefined;
}
