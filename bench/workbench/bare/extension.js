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
  subscriptions.push(vscode.commands.registerCommand('bare.open', open));
};
