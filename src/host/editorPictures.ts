// Where a picture goes in a text editor. VS Code sets no breakpoint by a click on a line that has an
// extension's gutter icon, so code that can be debugged has its thumbnails in the indentation instead.

import * as vscode from 'vscode';
import type { Appearance } from '../sheet/code/picture/svg';

export type Placement = 'gutter' | 'indentation' | 'lineEnd';

const DATA = /^(xml|json[cl]?|yaml|toml|css|scss|less|csv|tsv|gdscene|gdresource)$/;
/** The narrowest of the usual fonts' characters, in font sizes. */
const CHARACTER_WIDTH = 0.55;
const GAP = 4;
const MAC_FONT_SIZE = 12;

/** The settings that `measure` and `readAppearance` read. */
export const PICTURE_SETTINGS = [
  'editor',
  'workbench.reduceMotion',
  'debug.allowBreakpointsEverywhere',
];

export function readAppearance(): Appearance {
  const { kind } = vscode.window.activeColorTheme;
  return {
    isDark: kind === vscode.ColorThemeKind.Dark || kind === vscode.ColorThemeKind.HighContrast,
    reduceMotion: vscode.workspace.getConfiguration('workbench').get('reduceMotion', 'auto'),
  };
}

export interface Metrics {
  readonly lineHeight: number;
  readonly fontSize: number;
  readonly hasGutter: boolean;
  readonly takesBreakpoints: boolean;
}

export function measure(document: vscode.TextDocument): Metrics {
  const settings = vscode.workspace.getConfiguration(undefined, document);
  const fontSize = settings.get<number>('editor.fontSize') || 14;
  // Lines are taller on macOS. The host may run elsewhere, but the default font size tells.
  const isMac = settings.inspect('editor.fontSize')?.defaultValue === MAC_FONT_SIZE;
  const height = settings.get<number>('editor.lineHeight') || (isMac ? 1.5 : 1.35);
  return {
    lineHeight: Math.round(height < 8 ? height * fontSize : height),
    fontSize,
    hasGutter: settings.get('editor.glyphMargin') === true,
    takesBreakpoints:
      settings.get('debug.allowBreakpointsEverywhere') === true || hasDebugger(document.languageId),
  };
}

export interface Spot {
  readonly placement: Placement;
  /** Of the picture, in pixels. */
  readonly side: number;
  /** Between it and the text. */
  readonly gap: number;
}

export function spotAfter({ lineHeight, fontSize }: Metrics): Spot {
  return { placement: 'lineEnd', side: lineHeight - 1, gap: Math.round(fontSize * 0.7) };
}

export function spotBefore(
  metrics: Metrics,
  language: string,
  indentation: number,
): Spot | undefined {
  const side = metrics.lineHeight - 1;
  if (DATA.test(language) && metrics.hasGutter && !metrics.takesBreakpoints)
    return { placement: 'gutter', side, gap: 0 };
  if (indentation < 2) return undefined;
  const room = Math.ceil(indentation * CHARACTER_WIDTH * metrics.fontSize);
  const gap = Math.max(0, Math.min(GAP, room - side));
  return { placement: 'indentation', side: Math.min(side, room), gap };
}

export function createDecoration(
  { placement, side, gap }: Spot,
  { uri, width }: { uri: string; width: number },
): vscode.TextEditorDecorationType {
  const icon = vscode.Uri.parse(uri);
  const picture = {
    contentIconPath: icon,
    width: `${width}px`,
    height: `${side}px`,
    // The API has no alignment of its own, and on the baseline a picture pushes the text down.
    // It is clipped to the line, since no API tells of the editor's font zoom.
    textDecoration:
      'none;vertical-align:top;font-size:0;max-height:1lh;overflow:hidden;pointer-events:none',
  };
  const { ClosedClosed, OpenOpen } = vscode.DecorationRangeBehavior;
  const options: Record<Placement, vscode.DecorationRenderOptions> = {
    gutter: { gutterIconPath: icon, rangeBehavior: ClosedClosed },
    // Its margins add up to no width at all. What is typed at its place goes after it.
    indentation: {
      before: {
        ...picture,
        margin: `0 ${gap}px 0 ${-width - gap}px`,
        // Covers an indent guide.
        backgroundColor: new vscode.ThemeColor('editor.background'),
      },
      rangeBehavior: OpenOpen,
    },
    lineEnd: {
      after: { ...picture, margin: `0 0 0 ${gap}px` },
      isWholeLine: true,
      rangeBehavior: ClosedClosed,
    },
  };
  return vscode.window.createTextEditorDecorationType(options[placement]);
}

function hasDebugger(language: string): boolean {
  return vscode.extensions.all.some(({ packageJSON }) => {
    const { contributes } = packageJSON as { contributes?: { breakpoints?: unknown } };
    return JSON.stringify(contributes?.breakpoints ?? '').includes(`"${language}"`);
  });
}
