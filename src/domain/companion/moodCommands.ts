import { EditorController, type EditorEvent } from '../input/EditorController';
import type { ICommand } from '../input/ICommand';
import type { Moods } from './Moods';

type Change = Exclude<keyof Moods, 'getPose' | 'timeToNextChange'>;

/** Tells the moods one thing, without knowing what in the editor caused it. */
export class MoodCommand implements ICommand {
  constructor(
    private readonly moods: Moods,
    private readonly change: Change,
  ) {}

  execute(): void {
    this.moods[this.change]();
  }
}

const CHANGES: Record<EditorEvent, Change> = {
  moved: 'stir',
  typed: 'type',
  saved: 'nod',
  errorsFound: 'worry',
  errorsMended: 'relieve',
  fileLeft: 'forgetErrors',
  workStarted: 'wait',
  workPassed: 'cheer',
  workFailed: 'fall',
  workEnded: 'stopWaiting',
  windowLeft: 'leave',
  windowUnused: 'doze',
  windowUsed: 'wake',
};

export function createEditorController(moods: Moods): EditorController {
  const controller = new EditorController();
  for (const [event, change] of Object.entries(CHANGES)) {
    controller.bind(event as EditorEvent, new MoodCommand(moods, change));
  }
  return controller;
}
