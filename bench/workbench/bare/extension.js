const vscode = require('vscode');

// One line of text and an inline script: it loads no file, and waits for no message.
const html = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-bare'">
<body data-game="bare"><main>Bare</main>
<script nonce="bare">
  const api = acquireVsCodeApi();
  document.addEventListener('keydown', (event) => {
    event.stopPropagation();
    api.postMessage({ type: 'view', key: event.key });
  });
  addEventListener('message', ({ data }) => (document.querySelector('main').textContent = data.key));
</script>`;

exports.activate = ({ subscriptions }) => {
  const open = () => {
    const panel = vscode.window.createWebviewPanel('bare', 'Bare', vscode.ViewColumn.Beside, {
      enableScripts: true,
    });
    panel.webview.html = html;
    panel.webview.onDidReceiveMessage((message) => panel.webview.postMessage(message));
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
    const read = ({ document }) => /sprite/i.test(document.getText());
    edits = isOn ? vscode.workspace.onDidChangeTextDocument(read) : undefined;
  };
  subscriptions.push(
    vscode.commands.registerCommand('bare.open', open),
    vscode.commands.registerCommand('bare.setHovers', setHovers),
    vscode.commands.registerCommand('bare.readEdits', readEdits),
  );
};
