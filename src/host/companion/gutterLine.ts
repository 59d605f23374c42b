import * as vscode from 'vscode';
import type { Metrics } from '../editorPictures';

const NO_CODE = /^\s*($|\/\/|\/\*|(#|\*|--)( |$))/;
const FARTHEST = 10;

/**
 * The line in whose gutter the companion can sit, if there is one. VS Code sets no breakpoint by a
 * click beside an extension's icon, so where code can be debugged it takes the nearest line without any.
 */
export function gutterLine(editor: vscode.TextEditor, metrics: Metrics): number | undefined {
  const { document, selection, visibleRanges } = editor;
  const cursor = selection.active.line;
  if (!metrics.hasGutter) return undefined;
  if (!metrics.takesBreakpoints) return cursor;
  const isFree = (line: number): boolean =>
    visibleRanges.some(({ start, end }) => start.line <= line && line <= end.line) &&
    line < document.lineCount &&
    NO_CODE.test(document.lineAt(line).text) &&
    !hasBreakpoint(document, line);
  for (let distance = 0; distance <= FARTHEST; distance++) {
    const line = [cursor - distance, cursor + distance].find(isFree);
    if (line !== undefined) return line;
  }
  return undefined;
}

function hasBreakpoint({ uri }: vscode.TextDocument, line: number): boolean {
  return vscode.debug.breakpoints.some(
    (each) =>
      each instanceof vscode.SourceBreakpoint &&
      each.location.range.start.line === line &&
      each.location.uri.toString() === uri.toString(),
  );
}
