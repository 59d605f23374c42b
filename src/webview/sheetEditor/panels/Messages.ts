import { count } from '../../../domain/text';
import type { Notice } from '../../../protocol/messages';
import type { Flag, Place } from '../../../sheet/document/corrections';
import { button, element, ignoringDoubleClick, setText } from '../../page/dom';
import { remembered } from '../../page/memory';
import type { Context } from '../context';
import { toolButton } from './controls';

const MOST_FLAGS_LISTED = 20;

/** Results, refusals and warnings. They lie over the foot of the sheet, so nothing moves for them. */
export class Messages {
  readonly root: HTMLElement;
  private readonly notice = element('p', { class: 'notice', role: 'status' });
  private readonly question = element('span');
  private readonly picking: HTMLElement;
  private readonly sequence = element('span');
  private readonly offer: HTMLElement;
  private isOfferDeclined = false;
  private readonly problems = element('div', { class: 'problems' });
  private readonly summary = element('summary');
  private readonly list = element('ul');
  private readonly forget: HTMLElement;
  private readonly dismiss: HTMLElement;
  private readonly flags = element(
    'details',
    { class: 'flags', open: '' },
    this.summary,
    this.problems,
    this.list,
  );
  private shownFlags = '';
  private shownProblems = '';

  constructor(
    private readonly context: Context,
    private readonly show: (place: Place) => void,
  ) {
    const { state, code } = context;
    const cancel = button('Cancel', () => code.stopPointing(), { title: 'Cancel the pick (Esc)' });
    this.picking = element('div', { class: 'row picking' }, this.question, cancel);
    this.forget = button('Forget these', () => state.run('sheet.forgetFlagged'));
    this.dismiss = button('Clear the preview', () => {
      state.select([]);
      state.run('sheet.clearPicks');
    });
    this.flags.append(this.forget);
    const remember = remembered<boolean>('flags', (isOpen) => (this.flags.open = isOpen));
    this.flags.addEventListener('toggle', () => remember(this.flags.open));
    const rememberDeclined = remembered<true>('declined', () => (this.isOfferDeclined = true));
    this.offer = element(
      'div',
      { class: 'row offer' },
      this.sequence,
      ignoringDoubleClick(
        button('Open them all', () => state.run('sheet.openSiblings'), { class: 'primary' }),
      ),
      toolButton('Dismiss', { icon: 'close' }, () => {
        this.isOfferDeclined = this.offer.hidden = true;
        rememberDeclined(true);
      }),
    );
    const parts = [this.notice, this.picking, this.offer, this.dismiss, this.flags];
    this.root = element('div', { class: 'over-sheet' }, ...parts);
  }

  render(): void {
    const { state, view, code } = this.context;
    this.picking.hidden = !code.isPicking;
    setText(this.question, code.pointing?.question ?? '');
    const { siblings = 0 } = state.sheet.found;
    this.offer.hidden = siblings === 0 || this.isOfferDeclined;
    setText(this.sequence, `This is one of ${siblings + 1} numbered frames.`);
    const { problems } = view;
    if (problems.join() !== this.shownProblems) {
      this.problems.replaceChildren(...problems.map((text) => element('p', {}, text)));
      if (problems.length > 0) this.flags.open = true;
    }
    this.shownProblems = problems.join();

    const flags = [...(view.preview?.flags ?? []), ...state.sheet.flags];
    const listed = flags.slice(0, MOST_FLAGS_LISTED);
    this.flags.hidden = problems.length + flags.length === 0;
    this.forget.hidden = state.sheet.flags.length === 0;
    this.dismiss.hidden = !view.preview;
    const signature = JSON.stringify([problems, flags.length, listed]);
    if (signature === this.shownFlags) return;
    this.shownFlags = signature;
    if (flags.length > listed.length)
      listed.push({ text: `And ${flags.length - listed.length} more.` });
    setText(this.summary, count(problems.length + flags.length, 'warning'));
    this.list.replaceChildren(...listed.map((flag) => element('li', {}, this.lineFor(flag))));
    const news = problems[0] ?? listed[0]?.text;
    if (news) this.context.announce(news);
  }

  showNotice(notice?: Notice): void {
    this.notice.classList.toggle('error', notice?.isError === true);
    // A new node, so that a screen reader repeats a refusal that is repeated.
    this.notice.replaceChildren(...(notice ? [element('span', {}, notice.text)] : []));
  }

  private lineFor({ text, rectangle }: Flag): Node | string {
    if (!rectangle) return text;
    return button(text, () => this.show(rectangle), { class: 'bare', title: 'Show on the sheet' });
  }
}
