import { Controller } from './Controller';

/** What can happen in the editor. "Work" is a task or a terminal command. */
export type EditorEvent =
  | 'moved'
  | 'typed'
  | 'saved'
  | 'errorsFound'
  | 'errorsMended'
  | 'fileLeft'
  | 'workStarted'
  | 'workPassed'
  | 'workFailed'
  | 'workEnded'
  | 'windowLeft'
  | 'windowUnused'
  | 'windowUsed';

/** Maps the editor's events to commands, as if each were a key. */
export class EditorController extends Controller<EditorEvent> {}
