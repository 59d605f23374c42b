import * as vscode from 'vscode';
import { describeFileError } from '../fileErrors';
import { baseName, isUrl } from './fileNames';

export function nameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function beside(uri: vscode.Uri, name: string): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..', name);
}

/** A plain path for a local or remote file, and the URI for any other. */
export function pathOf(uri: vscode.Uri): string {
  if (uri.scheme === 'file') return uri.fsPath;
  return uri.scheme === 'vscode-remote' ? uri.path : uri.toString(true);
}

/** Without a slash at its end, and with a Windows drive, which comes in either case, in lower case. */
export function plainPath({ path }: vscode.Uri): string {
  return path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()).replace(/\/$/, '');
}

export function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** Whether something other than a folder is there. */
export function isFile(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    ({ type }) => !(type & vscode.FileType.Directory),
    () => false,
  );
}

export async function writeFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  try {
    await vscode.workspace.fs.writeFile(uri, bytes);
  } catch (cause) {
    const reason = describeFileError(cause);
    throw new Error(`${nameOf(uri)}: The file cannot be written (${reason}).`, { cause });
  }
}

/** A relative path is resolved in the first workspace folder where it exists. */
export async function resolvePath(path: string): Promise<vscode.Uri> {
  if (isUrl(path) && !path.startsWith('//')) throw new Error(`"${path}" is a URL, not a path.`);
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
  const slashed = path.replaceAll('\\', '/');
  if (/^(\/|[a-z]:\/)/i.test(slashed)) {
    // Over SSH, or on a virtual file system, an absolute path is on that file system.
    const remote = folders.find(({ scheme }) => scheme !== 'file');
    return remote ? remote.with({ path: slashed.replace(/^\/?/, '/') }) : vscode.Uri.file(path);
  }
  const candidates = folders.map((folder) => vscode.Uri.joinPath(folder, slashed));
  for (const candidate of candidates) if (await exists(candidate)) return candidate;
  if (candidates[0]) return candidates[0];
  throw new Error(`${baseName(path)}: No folder is open, so the path must be absolute.`);
}

/** Other people's code and build output hold no sheet of the user's. */
const NOT_SEARCHED = '**/{node_modules,.git,bin,obj,dist,out}/**';
/** A search of a huge folder, or of a file system that cannot search, is given up. */
const LONGEST_SEARCH_MS = 2000;

export async function findInWorkspace(glob: string, most: number): Promise<vscode.Uri[]> {
  if (!vscode.workspace.workspaceFolders?.length) return [];
  const search = new vscode.CancellationTokenSource();
  const timer = setTimeout(() => search.cancel(), LONGEST_SEARCH_MS);
  try {
    return await Promise.race([
      vscode.workspace.findFiles(glob, NOT_SEARCHED, most, search.token).then(undefined, () => []),
      new Promise<vscode.Uri[]>((resolve) =>
        search.token.onCancellationRequested(() => resolve([])),
      ),
    ]);
  } finally {
    clearTimeout(timer);
    search.dispose();
  }
}
