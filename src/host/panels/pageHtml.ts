import * as vscode from 'vscode';
import { GAME_TITLES, type GameName } from '../../protocol/games';
import type { FirstMessages, HostMessage } from '../../protocol/messages';
import { randomId } from '../randomId';

export type Place = 'panel' | 'sideBar';

type Scripts = Record<GameName, string>;

const filesRead = new Map<string, string>();
let gameScripts: Scripts | undefined;
/** With the same nonce and the same base, the browser reuses a page's compiled script. */
const nonce = randomId();

/** The script and styles are in the page itself: each file it fetched would delay its first paint. */
export async function pageHtml(
  extensionUri: vscode.Uri,
  game: GameName | 'sheetEditor',
  place: Place,
): Promise<string> {
  const read = async (file: string): Promise<string> => {
    const uri = vscode.Uri.joinPath(extensionUri, 'dist', 'pages', file);
    const text =
      filesRead.get(file) ?? new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
    filesRead.set(file, text);
    return text;
  };
  const [script, ...styles] = await Promise.all([
    game === 'sheetEditor'
      ? read('sheetEditor.js')
      : read('games.json').then((json) => (gameScripts ??= JSON.parse(json) as Scripts)[game]),
    read('page.css'),
    read(`${game}.css`),
  ]);
  const policy = [
    "default-src 'none'",
    // The mascot's pictures are in the script.
    ...(game === 'sprite' ? ['img-src data:'] : []),
    `style-src 'nonce-${nonce}'`,
    `script-src 'nonce-${nonce}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <base href="about:blank">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${game === 'sheetEditor' ? 'Sheet editor' : GAME_TITLES[game]}</title>
    <style nonce="${nonce}">${styles.join('')}</style>
  </head>
  <body data-game="${game}" data-place="${place}">
    <script nonce="${nonce}">${script}
//# sourceURL=sidecade/${game}.js
    </script>
  </body>
</html>`;
}

/** Puts the first messages into a game's page. If they were posted, it could paint a blank frame first. */
export function withFirstMessages(html: string, messages: readonly HostMessage[]): string {
  const first: FirstMessages = { id: randomId(), messages };
  const escaped = JSON.stringify(first).replaceAll('&', '&amp;').replaceAll("'", '&#39;');
  return html.replace('<body ', () => `<body data-first='${escaped}' `);
}

/** What the side bar view holds while the sprite is in a panel. Clicks leave the keyboard alone. */
export function placeholderHtml(): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
    <title>Sprite</title>
    <style nonce="${nonce}">
      button {
        width: 100%; max-width: 300px; padding: 4px; border-radius: 4px; font: inherit; cursor: pointer;
        border: 1px solid var(--vscode-button-border, transparent);
        background: var(--vscode-button-background); color: var(--vscode-button-foreground);
      }
    </style>
  </head>
  <body data-placeholder>
    <p>The sprite is in an editor tab.</p>
    <button type="button">Move it here</button>
    <script nonce="${nonce}">
      const host = acquireVsCodeApi();
      addEventListener('mousedown', (event) => event.preventDefault());
      document.querySelector('button').onclick = () => host.postMessage('bringBack');
    </script>
  </body>
</html>`;
}
