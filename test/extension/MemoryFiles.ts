import * as vscode from 'vscode';

/** A virtual file system of one folder, as a remote repository or an archive would offer. */
export class MemoryFiles implements vscode.FileSystemProvider {
  private readonly files = new Map<string, Uint8Array>();
  private readonly changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changes.event;

  watch() {
    return new vscode.Disposable(() => undefined);
  }

  stat(uri: vscode.Uri) {
    const times = { ctime: 0, mtime: 0 };
    return uri.path === '/'
      ? { ...times, type: vscode.FileType.Directory, size: 0 }
      : { ...times, type: vscode.FileType.File, size: this.readFile(uri).length };
  }

  readDirectory(): [string, vscode.FileType][] {
    return [...this.files.keys()].map((path) => [path.slice(1), vscode.FileType.File]);
  }

  readFile(uri: vscode.Uri) {
    if (!this.files.has(uri.path)) throw vscode.FileSystemError.FileNotFound(uri);
    return this.files.get(uri.path);
  }

  writeFile(uri: vscode.Uri, content: Uint8Array) {
    this.files.set(uri.path, content);
    this.changes.fire([{ type: vscode.FileChangeType.Changed, uri }]);
  }

  createDirectory = refuse;
  delete = refuse;
  rename = refuse;
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}
