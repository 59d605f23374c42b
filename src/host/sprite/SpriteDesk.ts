import type { CorrectedSheet } from '../../domain/sheet/editing/CorrectedSheet';
import type { Mode } from '../../domain/sprite/mode';
import type { Action } from '../GameHost';
import type { Workplace } from '../panels/Workplace';
import type { PageWork } from '../sheet/PageWork';
import type { Confirm } from '../sheet/saving';
import type { Sheets } from '../sheet/Sheets';

/** What the groups of sheet commands may use of the sprite's host. */
export interface SpriteDesk {
  readonly sheets: Sheets;
  readonly work: PageWork;
  readonly workplace: Workplace;
  readonly getMode: () => Mode;
  readonly getSheet: () => CorrectedSheet;
  readonly addAction: <Argument = void>(name: string, action: Action<Argument>) => void;
  readonly tell: (text: string) => void;
  readonly drawAndSave: () => Promise<void>;
  readonly unpause: () => Promise<void>;
  /** Asks in a dialog, and throws `Cancelled` unless the answer is `yes`. */
  readonly confirm: Confirm;
  /** The side bar has no room for the sheet, so what is marked on it needs the panel. */
  readonly showPanel: () => Promise<void>;
  readonly showAnywhere: (takeFocus: boolean) => Promise<void>;
  /** Shows progress during work on a file, and afterwards draws and stores what came of it. */
  readonly whileReading: <T>(fileName: string, work: Promise<T>) => Promise<T>;
}
