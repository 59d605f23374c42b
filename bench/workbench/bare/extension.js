const vscode = require('vscode');
const { htmlOf } = require('./pages');

exports.activate = ({ subscriptions, workspaceState }) => {
  let panel;
  const open = (page = 'text') => {
    panel = vscode.window.createWebviewPanel('bare', 'Bare', vscode.ViewColumn.Beside, {
      enableScripts: true,
    });
    const { webview } = panel;
    webview.html = htmlOf(page);
    webview.onDidReceiveMessage((message) => webview.postMessage(message));
  };
  const move = (move) =>
    Promise.all([
      panel.webview.postMessage({ type: 'view', key: JSON.stringify(move) }),
      workspaceState.update('move', move),
    ]);
  const read = async (path) => (await vscode.workspace.fs.readFile(vscode.Uri.file(path))).length;
  const follow = (path) => {
    const uri = vscode.Uri.file(path);
    const pattern = new vscode.RelativePattern(
      vscode.Uri.joinPath(uri, '..'),
      uri.path.split('/').at(-1),
    );
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidChange(async () => {
      const bytes = new Uint8Array(await vscode.workspace.fs.readFile(uri));
      panel.webview.postMessage({ key: 'e', bytes });
    });
    panel.onDidDispose(() => watcher.dispose());
  };
  let hovers;
  const setHovers = (isOn) => {
    hovers?.dispose();
    const provider = { provideHover: () => new vscode.Hover('Bare') };
    hovers = isOn ? vscode.languages.registerHoverProvider('*', provider) : undefined;
  };
  let edits;
  const readEdits = (isOn) => {
    edits?.dispose();
    const scan = ({ document }) => /sprite/i.test(document.getText());
    edits = isOn ? vscode.workspace.onDidChangeTextDocument(scan) : undefined;
  };
  for (const [name, run] of Object.entries({ open, move, read, follow, setHovers, readEdits }))
    subscriptions.push(vscode.commands.registerCommand(`bare.${name}`, run));
};
