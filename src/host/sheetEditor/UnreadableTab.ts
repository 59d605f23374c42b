import type * as vscode from 'vscode';

/** A file that is no sheet, or not now. VS Code's own page for a failed editor would hide the cause. */
export class UnreadableTab implements vscode.CustomDocument {
  constructor(
    readonly uri: vscode.Uri,
    readonly cause: string,
  ) {}

  html(): string {
    const text = this.cause.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'">
    <title>Sheet editor</title>
  </head>
  <body data-unreadable>
    <main>
      <h1>This sheet cannot be opened</h1>
      <p>${text}</p>
      <p>Any corrections are kept. Once the file is mended, close this tab and open it again.</p>
    </main>
  </body>
</html>`;
  }

  dispose(): void {
    // It holds nothing.
  }
}
