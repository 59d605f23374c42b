import { isLayerShown, type SheetLayer } from '../../../sheet/layers';
import { element, setVariables } from '../../page/dom';
import type { EditorState } from '../state/EditorState';

/** A switch for each layer of an Aseprite file, the front one first, as Aseprite lists them. */
export class LayerPanel {
  readonly root = element('div', { class: 'layers' });
  private rows: { layer: SheetLayer; box: HTMLInputElement; label: HTMLElement }[] = [];
  private listed = '';
  private answered = '';

  constructor(private readonly state: EditorState) {}

  render(): void {
    const { found, corrections } = this.state.sheet;
    const { layers = [] } = found;
    const listed = JSON.stringify(layers);
    if (listed !== this.listed) {
      this.rows = frontFirst(layers).map((layer) => this.rowFor(layer));
      this.root.replaceChildren(...this.rows.map(({ label }) => label));
    }
    this.listed = listed;

    // A switch that has just been clicked keeps its state until the host has answered.
    const answered = listed + JSON.stringify(corrections.layers);
    if (answered === this.answered) return;
    this.answered = answered;
    let hiddenDepth = Infinity;
    for (const { layer, box, label } of this.rows) {
      box.checked = isLayerShown(layer, corrections.layers);
      if (layer.depth <= hiddenDepth) hiddenDepth = box.checked ? Infinity : layer.depth;
      label.classList.toggle('unshown', layer.depth >= hiddenDepth);
    }
  }

  private rowFor(layer: SheetLayer): (typeof this.rows)[number] {
    const box = element('input', { type: 'checkbox' });
    box.addEventListener('change', () =>
      this.state.run('sheet.showLayer', { layer: layer.path, shown: box.checked }),
    );
    const name = element(layer.isGroup ? 'strong' : 'span', {}, layer.name);
    const label = element('label', { title: layer.path }, box, name);
    setVariables(label, { depth: layer.depth });
    return { layer, box, label };
  }
}

/** Each group still comes before its members. */
function frontFirst(layers: readonly SheetLayer[]): SheetLayer[] {
  const listed: SheetLayer[] = [];
  for (const layer of layers) {
    const group = layers.slice(0, listed.length).findLast(({ depth }) => depth < layer.depth);
    listed.splice(group ? listed.indexOf(group) + 1 : 0, 0, layer);
  }
  return listed;
}
