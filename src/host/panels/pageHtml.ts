import * as vscode from 'vscode';
import type { GameName } from '../../protocol';
import { randomId } from '../randomId';

export type Place = 'panel' | 'sideBar';

export const TITLES: Record<GameName, string> = {
  dots: 'Dots',
  ticTacToe: 'Tic-tac-toe',
  sprite: 'Sprite',
};

export function pageHtml(
  webview: vscode.Webview,
  pages: vscode.Uri,
  game: GameName,
  place: Place,
): string {
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(pages, file)).toString();
  const nonce = randomId();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
    // The slicer's worker; a webview can start one only from a blob.
    ...(game === 'sprite' ? ['worker-src blob:'] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${TITLES[game]}</title>
    <link rel="stylesheet" href="${address(`${game}.css`)}">
  </head>
  <body data-game="${game}" data-place="${place}">
    <script nonce="${nonce}" src="${address(`${game}.js`)}"></script>
  </body>
</html>`;
}
