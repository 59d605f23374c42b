import { count } from '../../../domain/text';
import { element, setAttributes, setText } from '../../page/dom';
import { numberInput, showValue } from '../../page/forms';
import * as actions from '../state/actions';
import type { EditorState } from '../state/EditorState';
import { isPingPong, LONGEST_HOLD, rateOf, withHold, withRate } from '../state/steps';
import { ActionButtons, row, whenEntered } from './controls';

/** The shown animation's timing, and the tools for it and for its selected step. */
export class StripBar {
  readonly root: HTMLElement;
  /** It stands at the end of the steps. */
  readonly add: HTMLElement;
  private readonly name = element('h2');
  private readonly length = element('span', { class: 'quiet length' });
  private readonly rate = Object.assign(numberInput(0, 1000), { step: 'any' });
  private readonly hold = Object.assign(numberInput(1, LONGEST_HOLD), { step: 'any' });
  private readonly holdLabel = element('span');
  private readonly buttons: ActionButtons;
  private readonly pingPong: HTMLElement;
  private shownSteps: unknown;

  constructor(private readonly state: EditorState) {
    const buttons = (this.buttons = new ActionButtons(state));
    this.pingPong = buttons.add(actions.pingPong, { icon: 'pingPong', style: 'bare fits' });
    this.add = buttons.add(actions.addSteps, { icon: 'add', key: 'I', style: 'bare add-steps' });
    this.rate.ariaLabel = 'Frames per second';
    this.root = row(
      'strip-bar',
      row('title', this.name, this.length),
      row(
        'group',
        element('label', { class: 'row' }, this.rate, 'fps'),
        buttons.add(actions.reverse, { icon: 'reverse', style: 'bare fits' }),
        this.pingPong,
      ),
      row(
        'group',
        element('label', { class: 'row' }, this.holdLabel, this.hold, 'ms'),
        buttons.add(() => actions.moveStep(state, -1), { icon: 'earlier', key: 'Shift+←' }),
        buttons.add(() => actions.moveStep(state, 1), { icon: 'later', key: 'Shift+→' }),
        buttons.add(actions.repeatStep, { icon: 'repeat', key: 'Enter' }),
        buttons.add(actions.removeStep, { icon: 'close', key: 'Delete' }),
      ),
    );
    whenEntered(
      this.rate,
      (rate) => rate > 0 && state.setSteps(withRate(state.steps, rate)),
      () => rateOf(state.steps),
    );
    whenEntered(
      this.hold,
      (duration) => state.setSteps(withHold(state.steps, state.step, duration)),
      () => state.steps[state.step]?.duration,
    );
  }

  render(): void {
    const { animation, steps, step } = this.state;
    setText(this.holdLabel, `Step ${step + 1}`);
    setAttributes(this.hold, { 'aria-label': `Step ${step + 1} hold in ms` });
    showValue(this.hold, steps[step]?.duration ?? '');
    this.buttons.render();
    if (steps === this.shownSteps) return;
    this.shownSteps = steps;
    const total = steps.reduce((sum, { duration }) => sum + duration, 0);
    setText(this.name, animation.name);
    setText(this.length, `${count(steps.length, 'step')}, ${Math.round(total / 10) / 100} s`);
    showValue(this.rate, rateOf(steps));
    setAttributes(this.pingPong, { 'aria-pressed': isPingPong(steps) });
    this.rate.disabled = this.hold.disabled = steps.length === 0;
  }
}
