import type { Mode } from '../../domain/sprite/mode';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { FocusHistory } from '../panels/FocusHistory';
import type { ImageJobs } from '../sheet/ImageJobs';
import type { Confirm } from '../sheet/saving';
import type { Sheets } from '../sheet/Sheets';

/** What the groups of sheet commands may use of the sprite's host. */
export interface SheetCommandContext {
  readonly sheets: Sheets;
  readonly imageJobs: ImageJobs;
  readonly focusHistory: FocusHistory;
  readonly getMode: () => Mode;
  readonly getSheet: () => CorrectedSheet;
  readonly showNotice: (text: string) => void;
  readonly drawAndSave: () => Promise<void>;
  readonly unpause: () => Promise<void>;
  /** Asks in a dialog, and throws `Cancelled` unless the answer is `yes`. */
  readonly confirm: Confirm;
  /** Shows progress during work on a file, and afterwards draws and stores what came of it. */
  readonly whileReading: <T>(fileName: string, work: Promise<T>) => Promise<T>;
}
