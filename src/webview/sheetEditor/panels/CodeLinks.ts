import { count } from '../../../domain/text';
import type { CodeUse } from '../../../protocol/sheetEditor';
import { button, element, setAttributes, setLabel } from '../../page/dom';
import type { Context } from '../context';
import { toolButton } from './controls';

/** The rest are behind one more button, so that the line under the sheet stays one line. */
const MOST_LINKS = 2;

/** The lines that use the selected frames. With none selected, all that use the sheet. */
export class CodeLinks {
  readonly root = element('div', {
    class: 'row code-links',
    role: 'group',
    'aria-label': 'In code',
  });
  private uses: readonly CodeUse[] = [];
  private readonly links: HTMLButtonElement[];
  private readonly all: HTMLButtonElement;
  private readonly stop: HTMLButtonElement;

  constructor(private readonly context: Context) {
    const { code } = context;
    this.links = Array.from({ length: MOST_LINKS }, (_, at) =>
      button('', () => code.goTo(this.uses.slice(at, at + 1)), { class: 'bare link' }),
    );
    this.all = button('', () => code.goTo(this.uses), { class: 'bare link all' });
    this.stop = toolButton('Stop searching the code', { icon: 'stopSearch' }, () =>
      code.stopSearching(),
    );
    this.root.append(...this.links, this.all, this.stop);
  }

  render(): void {
    const { state, code } = this.context;
    const { selected, sheet, tool } = state;
    const hasSelection = selected.length > 0 && code.uses.length > 0;
    const uses = hasSelection ? code.usesOf(selected.map((at) => sheet.frameAt(at))) : code.uses;
    const named = hasSelection ? uses.slice(0, MOST_LINKS) : [];
    this.uses = uses;
    this.links.forEach((link, at) => {
      const label = named[at]?.label ?? '';
      link.hidden = !label;
      // The mark keeps a name that begins with a sign in order.
      setLabel(link, `\u200e${label}`);
      setAttributes(link, { 'aria-label': `Go to ${label}`, title: `Go to ${label} (U)` });
    });
    const rest = uses.length - named.length;
    this.all.hidden = rest === 0;
    setLabel(this.all, hasSelection ? `${rest} more…` : `${count(rest, 'use')} in code`);
    this.stop.hidden = !code.isSearching;
    this.root.hidden = tool !== 'select' || (uses.length === 0 && !code.isSearching);
  }
}
