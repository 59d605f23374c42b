import * as vscode from 'vscode';
import { isBeyondLimits } from '../../../sheet/code/find/limits';
import { Locator } from '../../../sheet/code/find/Locator';
import type { Project } from '../../../sheet/code/find/Project';
import { mayHoldSprites, readCode } from '../../../sheet/code/readCode';
import type { Reading } from '../../../sheet/code/Reading';
import { Queue } from '../../Queue';
import { nameOf, plainPath } from '../../sheet/sheetFiles';
import type { SourceFile } from '../SourceFile';
import type { Choices } from './Choices';
import { uriAt } from './filesAt';
import type { Projects } from './Projects';

/** Where a language's id is not its files' extension. */
const EXTENSIONS: Record<string, string> = {
  csharp: 'cs',
  javascript: 'js',
  typescript: 'ts',
  python: 'py',
  gdscript: 'gd',
};

/** An editor's text, or a file's on disk. */
export interface Text {
  readonly text: string;
  readonly document?: Pick<vscode.TextDocument, 'version' | 'languageId'>;
}

/** The name that tells the reader a text's language. */
export function readerName(uri: vscode.Uri, { document }: Text): string {
  if (uri.scheme !== 'untitled' || !document || uri.path.includes('.')) return nameOf(uri);
  return `untitled.${EXTENSIONS[document.languageId] ?? document.languageId}`;
}

/** A text that has not been saved counts as lying in the workspace folder. */
export function homeOf(uri: vscode.Uri): vscode.Uri {
  const folder = uri.scheme === 'untitled' && vscode.workspace.workspaceFolders?.[0];
  return folder ? vscode.Uri.joinPath(folder.uri, nameOf(uri)) : uri;
}

/** Reads one source file, no more often than it or its surroundings change. */
export class SourceReader {
  /** Of the last text, if that might hold sprites. */
  reading: Reading | undefined;
  /** Why the last text cannot be read. It is kept, since reading it again would take seconds. */
  private refusal: { readonly error: unknown } | undefined;
  private readonly locator = new Locator();
  private readonly queue = new Queue();
  private project: Project | undefined;
  private last:
    | { stamp: string; generation: number; text: Promise<Text>; file: Promise<SourceFile> }
    | undefined;

  constructor(
    readonly uri: vscode.Uri,
    private readonly projects: Projects,
    private readonly choices: Choices,
  ) {}

  /** `stamp` differs whenever the text does. */
  read(stamp: string, getText: () => Text | Promise<Text>): Promise<SourceFile> {
    const { last } = this;
    const { generation } = this.projects;
    const hasProjectChanged = last?.generation !== generation;
    if (last?.stamp === stamp && !hasProjectChanged) return last.file;
    const given = last?.stamp === stamp ? last.text : Promise.resolve(getText());
    given.catch(() => undefined);
    const file = this.queue.add(async () => {
      if (given !== last?.text) this.refusal = undefined;
      const text = await given;
      // A choice makes a file worth reading that did not seem so.
      if (given !== last?.text || !(this.reading ?? this.refusal)) {
        try {
          this.reading = this.parse(text);
        } catch (error) {
          [this.reading, this.refusal] = [undefined, { error }];
        }
      }
      if (this.refusal) throw this.refusal.error;
      const { uri } = this;
      return this.locate(
        { uri, text: text.text, version: text.document?.version },
        hasProjectChanged,
      );
    });
    const own = (this.last = { stamp, generation, text: given, file });
    file.catch(() => this.last === own && !this.refusal && (this.last = undefined));
    return file;
  }

  /** Has the next `read` fit again, if numbers that were typed call for it. Says whether they do. */
  async reconsider(): Promise<boolean> {
    const isInDoubt = !!this.project && (await this.locator.isInDoubt(this.project));
    if (isInDoubt && this.last) this.last.generation = -1;
    return isInDoubt;
  }

  private parse(given: Text): Reading | undefined {
    const { text } = given;
    const name = readerName(this.uri, given);
    if (isBeyondLimits(text, name)) return undefined;
    return mayHoldSprites(text, name) || this.choices.get(this.uri)?.length
      ? readCode(text, name)
      : undefined;
  }

  private async locate(
    file: Omit<SourceFile, 'places'>,
    hasProjectChanged: boolean,
  ): Promise<SourceFile> {
    const { reading, projects } = this;
    if (!reading?.places.length) return { ...file, places: [] };
    const home = homeOf(this.uri);
    const chosen = this.choices.get(this.uri);
    // A chosen image may lie on another file system than an unsaved text.
    const base = home.scheme === 'untitled' ? (chosen?.[0] ?? home) : home;
    if (!this.project && this.uri.scheme !== 'untitled') await projects.catchUpWith(home);
    this.project = projects.around(base);
    const located = await this.locator.locate(
      this.project,
      file.text,
      reading,
      chosen?.map(plainPath),
      hasProjectChanged,
    );
    const paths = new Set(located.flatMap(({ image }) => image ?? []));
    const uris = new Map([...paths].map((path) => [path, uriAt(base, path)]));
    if (file.version !== undefined && base.scheme !== 'untitled' && located.length > 0) {
      for (const uri of [base, ...uris.values()]) projects.watchBeside(uri);
    }
    const places = located.map(({ image, ...place }) =>
      image === undefined ? place : { ...place, image: uris.get(image) },
    );
    return { ...file, places };
  }
}
