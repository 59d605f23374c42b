import type { Grid } from '../../../sheet/pixels';
import { button, element, setAttributes, setEnabled, setVariables } from '../../page/dom';
import { form, labelled, numberInput, showValue } from '../../page/forms';
import { toHex } from '../colours';
import type { Context } from '../context';
import { cutRegion } from '../state/actions';
import type { EditorState } from '../state/EditorState';

const GRID_LABELS: Record<keyof Grid, string> = {
  width: 'width',
  height: 'height',
  left: 'left',
  top: 'top',
  gapX: 'gap x',
  gapY: 'gap y',
};

/** The controls for the grid and the background colours. Changing either cuts the image again. */
export class CuttingPanel {
  readonly content: readonly HTMLElement[];
  private readonly gridInputs = (Object.keys(GRID_LABELS) as (keyof Grid)[]).map(
    (name) => [name, numberInput(name === 'width' || name === 'height' ? 1 : 0)] as const,
  );
  private readonly detectFrames = button('Detect frames', () =>
    this.state.run('sheet.detectFrames'),
  );
  private readonly gridInRegion = button('Only in the selection', () => {
    const { width, height } = this.readGrid();
    cutRegion(this.state, { width, height }).run?.();
  });
  private readonly state: EditorState;
  private readonly swatches = element('span', { class: 'swatches' });
  private readonly pickColour: HTMLElement;
  private readonly detectBackground = button('Detect background', () =>
    this.state.run('sheet.detectBackground'),
  );
  private shownGrid = '';
  private shownColours = '';

  constructor(
    private readonly context: Context,
    startPicking: () => void,
  ) {
    const state = (this.state = context.state);
    this.pickColour = button('Pick on the sheet', startPicking);
    this.content = [
      form(
        'stack',
        () => state.run('sheet.setGrid', this.readGrid()),
        element(
          'fieldset',
          { class: 'fields grid-fields' },
          element('legend', {}, 'Grid'),
          ...this.gridInputs.map(([name, input]) => labelled(GRID_LABELS[name], input)),
        ),
        element(
          'div',
          { class: 'buttons' },
          element('button', { type: 'submit' }, 'Set grid'),
          this.gridInRegion,
          this.detectFrames,
        ),
      ),
      element(
        'fieldset',
        { class: 'buttons' },
        element('legend', {}, 'Background colours'),
        this.swatches,
        this.pickColour,
        button('Type…', () => state.run('sheet.setBackground')),
        this.detectBackground,
      ),
      element(
        'div',
        {},
        button('Reset all corrections', () => state.run('sheet.reset')),
      ),
    ];
  }

  render(): void {
    const { sheet, cursor, tool } = this.state;
    const { found, corrections } = sheet;
    const colours = found.background.map(toHex);
    if (colours.join() !== this.shownColours) {
      this.swatches.replaceChildren(...colours.map((colour) => this.swatch(colour, colours)));
    }
    this.shownColours = colours.join();
    const grid = found.grid ?? { ...sheet.frameAt(cursor), left: 0, top: 0, gapX: 0, gapY: 0 };
    const values = this.gridInputs.map(([name]) => grid[name]);
    // A half-filled form is kept until there is another grid to show.
    if (values.join() !== this.shownGrid) {
      this.gridInputs.forEach(([name, input]) => showValue(input, grid[name]));
    }
    this.shownGrid = values.join();
    setEnabled(this.detectFrames, !!corrections.grid || !!this.context.view.hasChosenCut);
    setEnabled(this.gridInRegion, !!cutRegion(this.state).run);
    setEnabled(this.detectBackground, !!corrections.background || corrections.erased.length > 0);
    setAttributes(this.pickColour, { 'aria-pressed': tool === 'colour' });
  }

  private readGrid(): Grid {
    const values = this.gridInputs.map(([name, input]) => [name, Number(input.value)]);
    return Object.fromEntries(values) as Grid;
  }

  private swatch(colour: string, all: string[]): HTMLElement {
    const keep = (): void =>
      this.state.run('sheet.setBackground', { colours: all.filter((each) => each !== colour) });
    const label = `Stop removing ${colour}`;
    const made = button(`${colour} ×`, keep, {
      class: 'swatch',
      'aria-label': label,
      title: label,
    });
    setVariables(made, { colour });
    return made;
  }
}
