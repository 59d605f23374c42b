import type { ArgumentOf, CommandName } from '../../../protocol/commands/table';
import type { UriLike } from '../../../protocol/schemas';
import type { Confirm } from '../exporting';
import type { Target } from './SheetView';

type FieldsOf<Name extends CommandName> = Omit<Exclude<ArgumentOf<Name>, UriLike>, 'path'>;

/** What a command does to one sheet. It runs in that document's turn. */
export interface SheetAction<Name extends CommandName> {
  /** Gives the fields when the command came without them. */
  ask?(target: Target): Promise<object>;
  /** Whether it writes or copies something, and so must see the files as they are now. */
  readonly isExport?: boolean;
  /** A text that it returns is the command's result, in place of the sheet. */
  run(fields: FieldsOf<Name>, target: Target): unknown;
}

export type SheetActions<Names extends CommandName> = {
  readonly [Name in Names]: SheetAction<Name>;
};

export interface ActionContext {
  /** Asks in a dialog, and throws `Cancelled` unless the answer is `yes`. */
  readonly confirm: Confirm;
  readonly getLanguage: () => string | undefined;
  readonly clearPreview: (target: Target, which: 'all' | 'flagged') => void;
  readonly animationRenamed: (target: Target, from: string, to: string) => void;
}
