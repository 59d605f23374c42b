import * as vscode from 'vscode';
import { findStatements } from '../../../sheet/code/find/findStatements';
import type { Neighbours } from '../../../sheet/code/find/Project';
import type { Statement } from '../../../sheet/code/statedSize';
import { Queue } from '../../Queue';
import type { IStatementSearch } from '../../sheet/documents/StatedSizes';
import { plainPath } from '../../sheet/sheetFiles';
import type { Choices } from './Choices';
import { uriAt } from './filesAt';
import { Projects } from './Projects';

/** A project of more files and folders is not listed again for each command, but left to the watcher. */
const MOST_RELISTED = 300;

/** Finds what the saved code around an image says of its frames. It costs nothing until asked. */
export class StatementSearch implements IStatementSearch, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** Not those of the open files, whose pictures would be looked for again after each refresh. */
  private readonly projects = new Projects(() => this.changed.fire());
  /** Commands that are given at once must reach their sheet in order. */
  private readonly queue = new Queue();
  private readonly listeners: vscode.Disposable[];
  private refreshes = 0;

  constructor(private readonly choices: Choices) {
    this.listeners = [
      choices.onDidChange(() => this.projects.announce()),
      // Outside the workspace, nothing watches the code.
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.projects.forget(uri)),
    ];
  }

  find(image: vscode.Uri, { isThorough }: { isThorough: boolean }): Promise<Statement[]> {
    const { refreshes } = this;
    return this.queue.add(async () => {
      const project = this.projects.around(image);
      // One refresh serves all who were waiting.
      if (refreshes === this.refreshes && (isThorough || isSmall(await project.neighbours()))) {
        this.projects.refresh();
        this.refreshes++;
      }
      return findStatements(project, (source) =>
        this.choices.get(uriAt(image, source))?.map(plainPath),
      );
    });
  }

  dispose(): void {
    vscode.Disposable.from(...this.listeners, this.projects, this.changed).dispose();
  }
}

function isSmall({ folders, allSources }: Neighbours): boolean {
  return folders + allSources.length <= MOST_RELISTED;
}
