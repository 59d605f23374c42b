import type { EditorView, OfferedCut } from '../../protocol/sheetEditor';
import type { CodeState } from './state/CodeState';
import type { EditorState } from './state/EditorState';

/** What every part of the page is given. */
export interface Context {
  readonly state: EditorState;
  readonly code: CodeState;
  readonly view: EditorView;
  readonly cuts: readonly OfferedCut[];
  /** One for each page of `state.sheet`. */
  readonly pictures: readonly ImageBitmap[];
  /** Tells a screen reader. */
  announce(text: string): void;
}
