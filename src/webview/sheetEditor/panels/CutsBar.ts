import { count } from '../../../domain/text';
import type { OfferedCut } from '../../../protocol/sheetEditor';
import { button, element, setAttributes, setText } from '../../page/dom';
import { remembered } from '../../page/memory';
import { themeValue } from '../colours';
import type { Context } from '../context';
import { handleKeys } from '../keys';
import { region, row, toolButton } from './controls';
import { cutThumbnail, frameThumbnails } from './cutThumbnail';

/** The ways to cut the sheet, as thumbnails above it. It opens by itself when the slicer is unsure. */
export class CutsBar {
  readonly root: HTMLElement;
  readonly opener = toolButton('Other cuts', { icon: 'cuts', key: 'B' }, () => this.toggle());
  private readonly heading = element('p', { class: 'quiet', role: 'status' });
  private readonly list = row('cut-list');
  /** Undefined until the user or the slicer's doubt has opened or closed it. */
  private isOpen: boolean | undefined;
  private drawn: readonly unknown[] = [];
  private readonly remember = remembered<boolean>('cuts', (isOpen) => (this.isOpen = isOpen));

  constructor(
    private readonly context: Context,
    private readonly closed: () => void,
  ) {
    const close = toolButton('Close the cuts', { icon: 'close', key: 'B' }, () => this.toggle());
    this.root = region('Cuts', 'cuts', this.heading, this.list, close);
    const move = (side: 'previous' | 'next') => () =>
      (document.activeElement?.[`${side}ElementSibling`] as HTMLElement | null)?.focus();
    handleKeys(this.root, () => ({ Escape: () => this.toggle() }));
    handleKeys(this.list, () => ({ ArrowLeft: move('previous'), ArrowRight: move('next') }));
  }

  /** A bar that is open, as when it has opened by itself, gets the keyboard before it closes. */
  enterOrLeave(): void {
    if (this.root.hidden || this.root.contains(document.activeElement)) this.toggle();
    else this.focus();
  }

  private toggle(): void {
    if (this.opener.hidden) return this.context.announce('No other cut is known.');
    this.remember((this.isOpen = !this.isOpen));
    this.render();
    if (this.isOpen) this.focus();
    else this.closed();
  }

  private focus(): void {
    const first = this.list.querySelector('[aria-pressed=true]') ?? this.list.firstElementChild;
    (first as HTMLElement).focus();
  }

  render(): void {
    const { cuts, view, pictures } = this.context;
    // It then stays, or the sheet would move under the user's first edit.
    if (view.isUnsure) this.isOpen ??= true;
    this.opener.hidden = cuts.length < 2;
    this.root.hidden = this.opener.hidden || !this.isOpen;
    setAttributes(this.opener, { 'aria-expanded': !this.root.hidden });
    if (this.root.hidden) return;
    setText(
      this.heading,
      view.isUnsure ? 'Not sure of this cut. Which is right?' : 'Ways to cut this sheet',
    );
    const colour = themeValue('charts-green');
    const shown = [cuts, pictures, colour, devicePixelRatio];
    if (shown.some((each, at) => each !== this.drawn[at])) this.draw(cuts, colour);
    this.drawn = shown;
    cuts.forEach((cut, index) => this.label(this.list.children[index] as HTMLElement, cut));
  }

  private label(choice: HTMLElement, { explanation, isInUse, boxes }: OfferedCut): void {
    const { length } = this.context.state.sheet.frames;
    const isChanged = isInUse && length !== boxes.length;
    setText(choice.lastElementChild as HTMLElement, isChanged ? `now ${length}` : '');
    const change = ` With your corrections and animations, the sheet has ${count(length, 'frame')}.`;
    setAttributes(choice, {
      'aria-pressed': isInUse,
      title: explanation + (isChanged ? change : ''),
    });
  }

  /** The buttons are kept, so that the one just pressed keeps the keyboard. */
  private draw(cuts: readonly OfferedCut[], colour: string): void {
    const { list, context } = this;
    while (list.children.length > cuts.length) list.lastElementChild?.remove();
    const [image = { width: 1, height: 1 }] = context.state.sheet.found.images;
    const framing = frameThumbnails(image, cuts);
    cuts.forEach((cut, index) => {
      const choice =
        list.children[index] ??
        list.appendChild(button('', () => this.take(index), { class: 'choice' }));
      const picture = cutThumbnail(context.pictures[0], cut, framing, colour);
      choice.replaceChildren(picture, element('span', {}, cut.caption), element('small', {}));
    });
  }

  private take(index: number): void {
    this.remember(true);
    this.context.state.run('sheet.useCut', { index });
  }
}
