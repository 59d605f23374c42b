import { MODES, type Mode } from '../../domain/sprite/mode';
import { capitalised, plainLine } from '../../domain/text';
import { BACKDROPS, modeCommandName, type SpriteView } from '../../protocol/sprite';
import { button, element, isInSideBar, setAttributes, setLabel, setVariables } from '../page/dom';
import { disclosure, labelled, select, setOptions } from '../page/forms';
import { commandButton } from '../page/hints';
import { run } from '../page/host';

const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];
const SCALES = [0, 1, 2, 3, 4, 6, 8, 12];

/** The controls under the stage: the mode, the animation, and how it is shown. */
export class PlaybackBar {
  private readonly modes = MODES.map((mode): [Mode, HTMLButtonElement] => [
    mode,
    commandButton(capitalised(mode), modeCommandName(mode)),
  ]);
  private readonly pause = commandButton('Pause', 'sprite.togglePause');
  private readonly animation = select([], (name) => run('sprite.setAnimation', { name }));
  private readonly speed = select([], (value) => run('sprite.setLook', { speed: Number(value) }));
  private readonly scale = select([], (value) => run('sprite.setLook', { scale: Number(value) }));
  private readonly backdrop = select(
    BACKDROPS.map((backdrop) => [backdrop, capitalised(backdrop)]),
    (backdrop) => run('sprite.setLook', { backdrop }),
  );
  private readonly faces = select(
    [
      ['right', 'Right'],
      ['left', 'Left'],
    ],
    () => run('sprite.turnAround'),
  );

  readonly modeRow = element(
    'div',
    { class: 'modes', role: 'group', 'aria-label': 'Mode' },
    ...this.modes.map(([, each]) => each),
  );
  readonly transport = element(
    'div',
    { class: 'buttons transport' },
    this.animation,
    button('‹', () => run('sprite.stepBack'), { 'aria-label': 'Step back', title: 'Step back' }),
    this.pause,
    button('›', () => run('sprite.stepForward'), {
      'aria-label': 'Step forward',
      title: 'Step forward',
    }),
  );
  readonly look = disclosure(
    'Speed and look',
    element(
      'div',
      { class: 'fields' },
      labelled('Speed', this.speed),
      labelled('Scale', this.scale),
      labelled('Backdrop', this.backdrop),
      labelled('The art faces', this.faces),
    ),
  );
  private view: SpriteView | undefined;

  constructor() {
    this.look.addEventListener('toggle', () => this.view && this.renderLook(this.view));
    this.animation.ariaLabel = 'Animation';
    setVariables(this.modeRow, { modes: MODES.length });
    // An open dropdown takes the keyboard and keeps it; VS Code's own list hands it back.
    if (isInSideBar) {
      this.animation.addEventListener('click', ({ detail }) => {
        if (detail === 1) run('sprite.setAnimation');
      });
    }
  }

  render(view: SpriteView): void {
    for (const [mode, each] of this.modes)
      setAttributes(each, { 'aria-pressed': mode === view.mode });
    setLabel(this.pause, view.paused ? 'Play' : 'Pause');
    this.pause.classList.toggle('primary', view.paused);
    setOptions(
      this.animation,
      view.animations.map(({ name, length }) => [name, `${plainLine(name, 60)} (${length})`]),
    );
    showChoice(this.animation, view.animation);
    this.view = view;
    // Folded away, it need not keep up.
    if (this.look.open) this.renderLook(view);
  }

  private renderLook(view: SpriteView): void {
    // A command can set a value that the list lacks.
    const including = (values: number[], value: number): number[] =>
      [...new Set([...values, value])].sort((a, b) => a - b);
    setOptions(
      this.speed,
      including(SPEEDS, view.speed).map((speed) => [speed, `${speed}×`]),
    );
    setOptions(
      this.scale,
      including(SCALES, view.scale).map((scale) => [scale, scale ? `${scale}×` : 'Fit']),
    );
    for (const name of ['speed', 'scale', 'backdrop', 'faces'] as const)
      showChoice(this[name], String(view[name]));
  }
}

/** Choosing the same option again would lay the list out again. */
function showChoice(list: HTMLSelectElement, value: string): void {
  if (list.value !== value) list.value = value;
}
