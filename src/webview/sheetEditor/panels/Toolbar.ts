import { element, setAttributes, setEnabled } from '../../page/dom';
import { post } from '../../page/host';
import type { Context } from '../context';
import type { Tool } from '../state/EditorState';
import { row, toolButton } from './controls';

export const TOOLS = [
  { tool: 'select', label: 'Select', key: 'V' },
  { tool: 'move', label: 'Move and resize', key: 'M' },
  { tool: 'origin', label: 'Set the origin', key: 'O' },
  { tool: 'draw', label: 'Draw a frame', key: 'D' },
  { tool: 'split', label: 'Split at a line', key: 'S' },
  { tool: 'erase', label: 'Erase background', key: 'E' },
] as const;

/** The tools, undo and redo, and the ways of taking the work away. */
export class Toolbar {
  readonly root: HTMLElement;
  private readonly tools = new Map<Tool, HTMLElement>();
  private readonly undo = historyButton('Undo', 'undo');
  private readonly redo = historyButton('Redo', 'redo');
  private readonly save: HTMLButtonElement;

  /** `openers` are the buttons of the panels that open over the sheet. */
  constructor(
    private readonly context: Context,
    chooseTool: (tool: Tool) => void,
    openers: readonly HTMLElement[],
  ) {
    const { state, code } = context;
    for (const { tool, label, key } of TOOLS) {
      this.tools.set(
        tool,
        toolButton(label, { icon: tool, key }, () => chooseTool(tool)),
      );
    }
    const style = 'bare fits';
    this.save = toolButton('Save', { icon: 'save', style: 'bare fits save' }, () =>
      state.run('sheet.save'),
    );
    this.root = element(
      'section',
      { class: 'row toolbar', 'aria-label': 'Tools' },
      row('group', ...this.tools.values()),
      row('group', this.undo, this.redo),
      row('group', ...openers),
      row(
        'exports',
        toolButton('Play', { icon: 'stage', style }, () => state.run('sheet.play')),
        this.save,
        toolButton('Insert frames in the code', { icon: 'code', key: 'W' }, () => code.insert()),
        toolButton('Export…', { icon: 'export', key: 'X', style: 'primary' }, () =>
          state.run('sheet.export'),
        ),
      ),
    );
  }

  render(): void {
    const { state, view } = this.context;
    for (const [tool, each] of this.tools) {
      setAttributes(each, { 'aria-pressed': tool === state.tool });
    }
    setEnabled(this.undo, view.canUndo);
    setEnabled(this.redo, view.canRedo);
    this.save.classList.toggle('unsaved', view.isUnsaved);
    setAttributes(this.save, {
      'aria-description': view.isUnsaved ? 'There are unsaved corrections' : undefined,
      title: `Save corrections beside ${view.name}${view.isUnsaved ? ' (unsaved)' : ''}`,
    });
  }
}

function historyButton(label: string, direction: 'undo' | 'redo'): HTMLElement {
  return toolButton(label, { icon: direction }, () => post({ type: 'history', direction }));
}
