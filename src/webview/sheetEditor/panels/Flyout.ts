import { element, setAttributes } from '../../page/dom';
import { remembered } from '../../page/memory';
import { handleKeys } from '../keys';
import { row, toolButton, type Face } from './controls';

/** A panel that opens over a corner of the sheet, which stays in use beside it. */
export class Flyout {
  readonly root: HTMLElement;
  readonly opener: HTMLElement;
  private readonly remember: (isOpen: boolean) => void;

  /** `toggled` is called after the user has opened or closed it. */
  constructor(
    title: string,
    face: Face,
    content: readonly Node[],
    private readonly toggled: (flyout: Flyout, isOpen: boolean) => void,
  ) {
    this.opener = toolButton(title, face, () => this.toggle());
    const close = toolButton('Close', { icon: 'close', key: 'Escape' }, () => this.toggle());
    const heading = row('heading', element('h2', {}, title), close);
    const attributes = { class: 'flyout', role: 'dialog', 'aria-label': title, tabindex: 0 };
    this.root = element('div', attributes, heading, ...content);
    handleKeys(this.root, () => ({ Escape: () => this.toggle() }));
    this.show(false);
    this.remember = remembered<boolean>(title, (isOpen) => this.show(isOpen));
  }

  toggle(): void {
    const isOpen = this.root.hidden;
    this.setOpen(isOpen);
    if (isOpen) this.root.focus();
    this.toggled(this, isOpen);
  }

  setOpen(isOpen: boolean): void {
    this.show(isOpen);
    this.remember(isOpen);
  }

  private show(isOpen: boolean): void {
    this.root.hidden = !isOpen;
    setAttributes(this.opener, { 'aria-expanded': isOpen });
  }
}
