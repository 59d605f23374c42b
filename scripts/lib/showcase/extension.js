// Sidecade never starts unasked, so for `npm start` this companion does the asking.
const { commands, Uri, window, workspace } = require('vscode');

exports.activate = async () => {
  const folder = workspace.workspaceFolders[0].uri;
  // Tells `npm start` that a window has come up.
  await workspace.fs.writeFile(Uri.joinPath(folder, '../opened'), new Uint8Array());
  // After a reload, VS Code brings back what was open.
  if (window.tabGroups.all.some((group) => group.tabs.length > 0)) return;
  await window.showTextDocument(Uri.joinPath(folder, 'dots/Game.ts'));
  await commands.executeCommand('sidecade.sprite.open');
};
