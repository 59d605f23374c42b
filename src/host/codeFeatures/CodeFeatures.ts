import * as vscode from 'vscode';
import type { SECTIONS } from '../../protocol/commands/table';
import type { Handlers } from '../commands/CommandRunner';
import type { CodeContext } from './CodeContext';
import { CodeImages } from './CodeImages';
import { CodeFinding } from './finding/CodeFinding';
import { StatementSearch } from './finding/StatementSearch';
import { CodePictures } from './pictures/CodePictures';
import { CodeProblems } from './problems/CodeProblems';
import { SourceFiles } from './SourceFiles';
import { CodeWriting } from './writing/CodeWriting';

/** Builds all that Sidecade does in a text editor. */
export class CodeFeatures extends vscode.Disposable {
  readonly handlers: Handlers<typeof SECTIONS.code>;

  constructor(parts: Omit<CodeContext, 'images' | 'files'>) {
    const images = new CodeImages(parts.documents);
    const files = new SourceFiles(images, parts.arcade.storage.store);
    const context = { ...parts, images, files };
    const finding = new CodeFinding(context);
    const pictures = new CodePictures(context);
    const problems = new CodeProblems(context);
    const writing = new CodeWriting(context);
    const statements = new StatementSearch(files.choices);
    parts.documents.followCode(statements);
    const features = [finding, pictures, problems, writing, statements];
    const all = vscode.Disposable.from(...features, files, images);
    super(() => void all.dispose());
    this.handlers = {
      ...finding.getHandlers(),
      ...pictures.getHandlers(),
      ...problems.getHandlers(),
      ...writing.getHandlers(),
    };
  }
}
