import * as vscode from 'vscode';

/** A folder of small text files that every window can reach. */
export interface IFolder {
  list(): Promise<string[]>;
  read(name: string): Promise<string>;
  write(name: string, text: string): Promise<void>;
}

/** A folder in the extension's global storage, made when it is first listed or written to. */
export class StorageFolder implements IFolder {
  private readonly uri: vscode.Uri;

  constructor(context: vscode.ExtensionContext, ...path: string[]) {
    this.uri = vscode.Uri.joinPath(context.globalStorageUri, ...path);
  }

  async list(): Promise<string[]> {
    await vscode.workspace.fs.createDirectory(this.uri);
    return (await vscode.workspace.fs.readDirectory(this.uri)).map(([name]) => name);
  }

  async read(name: string): Promise<string> {
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(this.uri, name));
    return new TextDecoder().decode(bytes);
  }

  async write(name: string, text: string): Promise<void> {
    const bytes = new TextEncoder().encode(text);
    await vscode.workspace.fs.writeFile(vscode.Uri.joinPath(this.uri, name), bytes);
  }
}
