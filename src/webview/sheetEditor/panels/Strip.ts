import { clamp } from '../../../domain/geometry';
import { element, setAttributes, setVariables } from '../../page/dom';
import type { Context } from '../context';
import { followDrag } from '../drags';
import { handleKeys } from '../keys';
import { moveStep, removeStep, repeatStep, type Action } from '../state/actions';
import { moved, usualDuration, type StripStep } from '../state/steps';
import { extentOf, thumbnail } from './drawFrame';
import { VirtualList } from './VirtualList';

const STEP_WIDTH = 60;
const THUMBNAIL_SIDE = 48;

/** The steps of the shown animation, as thumbnails that can be dragged into another order. */
export class Strip {
  private readonly list = new VirtualList({
    label: 'Steps',
    className: 'steps',
    size: STEP_WIDTH,
    isHorizontal: true,
    fill: (item, index) => this.fill(item, index),
  });
  readonly root = this.list.root;
  private steps: readonly StripStep[] | undefined;
  private extent = extentOf([]);
  private usualDuration = 0;

  constructor(private readonly context: Context) {
    const { root } = this;
    const { state } = context;
    const perform = ({ label, run }: Action): void => {
      run?.();
      if (run) context.announce(label);
    };
    handleKeys(root, () => ({
      ...this.list.keys((index) => state.selectStep(index)),
      'Shift+ArrowLeft': () => perform(moveStep(state, -1)),
      'Shift+ArrowRight': () => perform(moveStep(state, 1)),
      Enter: () => perform(repeatStep(state)),
      Delete: () => perform(removeStep(state)),
      Backspace: () => perform(removeStep(state)),
    }));
    root.addEventListener('pointerdown', (event) => this.onPointerDown(event));
    // A mouse's wheel has only one direction.
    root.addEventListener('wheel', ({ deltaX, deltaY }) => deltaX || root.scrollBy(deltaY, 0), {
      passive: true,
    });
  }

  render(): void {
    const { steps, step, sheet } = this.context.state;
    const hasChanged = steps !== this.steps;
    if (hasChanged) {
      this.steps = steps;
      this.extent = extentOf(steps.map(({ frame }) => sheet.frameAt(frame)));
      this.usualDuration = usualDuration(steps);
    }
    this.list.render(steps.length, step, hasChanged);
  }

  private fill(item: HTMLElement, index: number): void {
    const { state, pictures } = this.context;
    const step = state.steps[index];
    if (!step) return;
    const { frame, duration } = step;
    const label = `Step ${index + 1}: frame ${frame}, ${duration} ms`;
    const isHeld = duration !== this.usualDuration;
    const caption = isHeld ? `${Math.round(duration)} ms` : String(index + 1);
    setAttributes(item, { title: label });
    item.replaceChildren(
      thumbnail(pictures, state.sheet.frames[frame], THUMBNAIL_SIDE, this.extent),
      element('small', { class: isHeld ? 'held' : undefined, 'aria-hidden': true }, caption),
      element('i', { class: 'unseen' }, label),
    );
  }

  private onPointerDown(down: PointerEvent): void {
    const { root, list } = this;
    const { state } = this.context;
    const from = Math.floor(list.positionOf(down));
    // The list itself is pressed at its scroll bar, and past its last step.
    if (down.button !== 0 || down.target === root || !state.steps[from]) return;
    state.selectStep(from);
    const gapAt = (event: PointerEvent): number =>
      clamp(Math.round(list.positionOf(event)), 0, state.steps.length);
    let scrolling = 0;
    const follow = (event: PointerEvent): void => {
      const { left, right } = root.getBoundingClientRect();
      const beyond = event.clientX - clamp(event.clientX, left + 24, right - 24);
      cancelAnimationFrame(scrolling);
      if (beyond) scrolling = requestAnimationFrame(() => follow(event));
      root.scrollBy(beyond / 2, 0);
      root.classList.add('dragging');
      setVariables(root, { drop: gapAt(event) });
    };
    const end = (): void => {
      cancelAnimationFrame(scrolling);
      root.classList.remove('dragging');
    };
    followDrag(root, down, {
      move: follow,
      cancel: end,
      drop(event) {
        end();
        const to = gapAt(event) > from ? gapAt(event) - 1 : gapAt(event);
        state.setSteps(moved(state.steps, from, to), to);
      },
    });
  }
}
