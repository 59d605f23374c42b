import * as v from 'valibot';
import * as vscode from 'vscode';
import { relativePath } from '../../../sheet/code/find/paths';
import { Queue } from '../../Queue';
import { renameOf, type Rename } from '../../sheet/documents/Renames';
import type { Store } from '../../storage/Store';
import { plainPath } from '../../sheet/sheetFiles';

const SETTING = 'sidecade.code.sheets';
const STORED = 'sheetsOf:';

type Entries = Record<string, unknown>;

/**
 * The sheets that the user chose for each source file; none means that it has no sprites. They are
 * kept in its workspace folder's settings, or else in this window's state.
 */
export class Choices implements vscode.Disposable {
  private readonly writing = new Queue();
  private readonly listeners: vscode.Disposable;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly store: Store) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(SETTING)) this.changed.fire();
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        this.writing.add(() => this.follow(renameOf(files))).catch(() => undefined);
      }),
    );
  }

  get(source: vscode.Uri): vscode.Uri[] | undefined {
    const stored = this.getStored(source.toString());
    const folder = vscode.workspace.getWorkspaceFolder(source)?.uri;
    if (stored || !folder) return stored;
    const entries = Object.entries(
      vscode.workspace.getConfiguration('', folder).get(SETTING) ?? {},
    );
    return imagesIn(folder, entries.find(([key]) => isKeyOf(source, folder, key))?.[1]);
  }

  /** Resolves to whether it is in the settings, where others get it too. */
  set(source: vscode.Uri, images: readonly vscode.Uri[]): Promise<boolean> {
    return this.writing.add(async () => {
      const folder = vscode.workspace.getWorkspaceFolder(source)?.uri;
      const isShared = !!folder && (await share(folder, source, images).catch(() => false));
      const key = STORED + source.toString();
      await (isShared ? this.store.remove(key) : this.store.save(key, images.map(String)));
      this.changed.fire();
      return isShared;
    });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private getStored(source: string): vscode.Uri[] | undefined {
    return this.store.load(STORED + source, (data) =>
      v.parse(v.array(v.string()), data).map((each) => vscode.Uri.parse(each)),
    );
  }

  private async follow(rename: Rename): Promise<void> {
    const moved = (uri: vscode.Uri): vscode.Uri => rename(uri) ?? uri;
    await this.store.renameKeys(STORED, (source) => rename(vscode.Uri.parse(source))?.toString());
    for (const source of this.store.keysAfter(STORED)) {
      const images = this.getStored(source);
      if (images?.some(rename))
        await this.store.save(STORED + source, images.map(moved).map(String));
    }
    for (const { uri: folder } of vscode.workspace.workspaceFolders ?? []) {
      const entries = Object.entries(ownEntries(folder));
      const renamed = entries.map((entry) => {
        const [source, images] = [resolve(folder, entry[0]), imagesIn(folder, entry[1])];
        const hasMoved = images && [source, ...images].some(rename);
        return hasMoved ? entryFor(folder, moved(source), images.map(moved)) : entry;
      });
      if (renamed.some((entry, at) => entry !== entries[at])) await write(folder, renamed);
    }
    this.changed.fire();
  }
}

async function share(
  folder: vscode.Uri,
  source: vscode.Uri,
  images: readonly vscode.Uri[],
): Promise<boolean> {
  const others = Object.entries(ownEntries(folder)).filter(
    ([key]) => !isKeyOf(source, folder, key),
  );
  await write(folder, [...others, entryFor(folder, source, images)]);
  return true;
}

/** Without those of the user's own settings, which are not for the team. */
function ownEntries(folder: vscode.Uri): Entries {
  const values = vscode.workspace.getConfiguration('', folder).inspect<Entries>(SETTING);
  return values?.workspaceFolderValue ?? {};
}

/** In order, so that two people's choices seldom conflict. */
async function write(folder: vscode.Uri, entries: [string, unknown][]): Promise<void> {
  const sorted = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  await vscode.workspace
    .getConfiguration('', folder)
    .update(SETTING, sorted, vscode.ConfigurationTarget.WorkspaceFolder);
}

function entryFor(
  folder: vscode.Uri,
  source: vscode.Uri,
  images: readonly vscode.Uri[],
): [string, unknown] {
  const relative = (uri: vscode.Uri): string => relativePath(plainPath(folder), plainPath(uri));
  const paths = images.map(relative);
  return [relative(source), paths.length === 1 ? paths[0] : paths];
}

function imagesIn(folder: vscode.Uri, value: unknown): vscode.Uri[] | undefined {
  const paths = [value].flat();
  return v.is(v.array(v.string()), paths) ? paths.map((path) => resolve(folder, path)) : undefined;
}

function isKeyOf(source: vscode.Uri, folder: vscode.Uri, key: string): boolean {
  return plainPath(resolve(folder, key)) === plainPath(source);
}

function resolve(folder: vscode.Uri, path: string): vscode.Uri {
  const slashed = path.replaceAll('\\', '/');
  return /^(\/|[a-z]:\/)/i.test(slashed)
    ? folder.with({ path: slashed.replace(/^\/?/, '/') })
    : vscode.Uri.joinPath(folder, slashed);
}
