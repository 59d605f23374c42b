import { count } from '../../../domain/text';
import { element, ignoringDoubleClick, setAttributes, setText } from '../../page/dom';
import { form } from '../../page/forms';
import { remembered } from '../../page/memory';
import type { Context } from '../context';
import { handleKeys } from '../keys';
import { deleteAnimation } from '../state/actions';
import { describeFrames } from '../state/selecting';
import { ActionButtons, region, row } from './controls';
import { thumbnail } from './drawFrame';
import { VirtualList } from './VirtualList';

const KINDS = { automatic: 'detected', tag: 'from the atlas', own: 'yours' };

/** The list of animations, and the field that names the selection or renames the one shown. */
export class AnimationPanel {
  readonly root: HTMLElement;
  readonly nameForm: HTMLElement;
  private readonly list = new VirtualList({
    label: 'Animations',
    className: 'animations',
    size: 26,
    fill: (item, index) => this.fill(item, index),
  });
  private readonly name = element('input', { type: 'text', spellcheck: false, maxlength: 100 });
  private readonly submit = element('button', { type: 'submit' });
  private readonly rememberName = remembered<string>('name', (name) => (this.name.value = name));
  private readonly buttons: ActionButtons;
  private listed: unknown;

  /** `named` gives the keyboard back to the sheet. */
  constructor(
    private readonly context: Context,
    private readonly named: () => void,
  ) {
    const { state } = context;
    this.buttons = new ActionButtons(state);
    const rename = this.buttons.add(
      ({ animation }) => ({ label: `Rename “${animation.name}”`, run: () => this.startRenaming() }),
      { icon: 'rename', key: 'F2' },
    );
    const discard = ignoringDoubleClick(this.buttons.add(deleteAnimation, { icon: 'delete' }));
    const heading = row('heading', element('h2', {}, 'Animations'), rename, discard);
    this.root = region('Animation list', 'animation-panel', heading, this.list.root);
    this.nameForm = form('row name-form', () => this.giveName(), this.name, this.submit);
    this.name.addEventListener('input', () => this.rememberName(this.name.value));
    handleKeys(this.name, () => ({ Escape: () => this.endNaming() }));

    const { root } = this.list;
    const deleteShown = (): void => deleteAnimation(state).run?.();
    root.addEventListener('click', (event) => {
      if (event.target !== root) this.show(Math.floor(this.list.positionOf(event)));
    });
    root.addEventListener('dblclick', ({ target }) => target === root || this.startRenaming());
    handleKeys(root, () => ({
      ...this.list.keys((index) => this.show(index)),
      Enter: () => state.select([...new Set(state.animation.frames)]),
      Delete: deleteShown,
      Backspace: deleteShown,
    }));
  }

  render(): void {
    const { listed, animation, selected } = this.context.state;
    this.list.render(listed.length, listed.indexOf(animation), listed !== this.listed);
    this.listed = listed;
    this.buttons.render();
    const verb = selected.length > 0 || animation.kind === 'automatic' ? 'Name' : 'Rename';
    const label = `${verb} ${selected.length > 0 ? describeFrames(selected) : `“${animation.name}”`}`;
    setAttributes(this.name, { placeholder: label, 'aria-label': label, title: `${label} (N)` });
    setAttributes(this.submit, { 'aria-label': label, title: label });
    setText(this.submit, verb);
  }

  focus(): void {
    this.list.root.focus();
  }

  showNext(by: number): void {
    const { listed, animation } = this.context.state;
    this.show(listed.indexOf(animation) + by);
    this.context.announce(this.context.state.animation.name);
  }

  startNaming(): void {
    this.name.focus();
    this.name.select();
  }

  startRenaming(): void {
    const { state } = this.context;
    state.select([]);
    this.name.value = state.animation.kind === 'automatic' ? '' : state.animation.name;
    this.startNaming();
  }

  private show(index: number): void {
    const { state } = this.context;
    const animation = state.listed[index];
    if (animation) state.showAnimation(animation.name);
  }

  private giveName(): void {
    const { state } = this.context;
    const name = this.name.value.trim();
    if (!name) return this.startNaming();
    if (state.selected.length > 0) state.run('sheet.nameAnimation', { name });
    else state.run('sheet.renameAnimation', { name, animation: state.animation.name });
    this.endNaming();
  }

  private endNaming(): void {
    this.rememberName((this.name.value = ''));
    this.named();
  }

  private fill(item: HTMLElement, index: number): void {
    const { state, pictures } = this.context;
    const animation = state.listed[index];
    if (!animation) return;
    const { name, frames, kind } = animation;
    const facts = `, ${count(frames.length, 'step')}, ${KINDS[kind]}`;
    setAttributes(item, { class: kind, title: name + facts });
    item.replaceChildren(
      thumbnail(pictures, state.sheet.frames[frames[0] ?? -1], 22),
      element('span', {}, name),
      element('small', { 'aria-hidden': true }, String(frames.length)),
      element('i', { class: 'unseen' }, facts),
    );
  }
}
