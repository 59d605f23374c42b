import type * as vscode from 'vscode';
import type { ArgumentOf, CommandName } from '../../../protocol/commands/table';
import type { UriLike } from '../../../protocol/schemas';
import type { Confirm } from '../exporting';
import type { OtherExport } from './askExport';
import type { Target } from './SheetView';

type FieldsOf<Name extends CommandName> = Omit<Exclude<ArgumentOf<Name>, UriLike>, 'path'>;

/** What a command does to one sheet. It runs in that document's turn. */
export interface SheetAction<Name extends CommandName> {
  /** Gives the fields when the command came without them. */
  ask?(target: Target): Promise<object>;
  /** Whether it writes or copies something, and so must see the files as they are now. */
  readonly isExport?: boolean;
  /** Whether it takes long, and so runs outside the turn and takes one where it needs it. */
  readonly takesOwnTurn?: boolean;
  /** A text that it returns is the command's result, in place of the sheet. */
  run(fields: FieldsOf<Name>, target: Target): unknown;
}

export type SheetActions<Names extends CommandName> = {
  readonly [Name in Names]: SheetAction<Name>;
};

export interface ActionContext {
  /** Asks in a dialog, and throws `Cancelled` unless the answer is `yes`. */
  readonly confirm: Confirm;
  /** Asks in a quick pick or an input box, and then gives the keyboard back. */
  readonly ask: <Answer>(question: () => Promise<Answer>) => Promise<Answer>;
  /** Runs another command on the sheet. */
  readonly run: (name: OtherExport, target: Target) => Promise<unknown>;
  readonly getTextEditor: () => vscode.TextEditor | undefined;
  readonly openInEditor: (uri: vscode.Uri) => Promise<Target>;
  readonly getLanguage: () => string | undefined;
  readonly clearPreview: (target: Target, which: 'all' | 'flagged') => void;
  readonly animationRenamed: (target: Target, from: string, to: string) => void;
}
