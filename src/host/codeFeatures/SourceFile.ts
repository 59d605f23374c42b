import type * as vscode from 'vscode';
import type { CodePlace } from '../../sheet/code/Reading';

/** A place with its image, if that is known. A grid's `frames` are its cells on that image. */
export interface LocatedPlace extends CodePlace {
  readonly image?: vscode.Uri;
  /** `code`: the text leads to it. `choice`: the user said so. `fit`: its pixels suit the rectangles. */
  readonly foundBy?: 'code' | 'choice' | 'fit';
}

/** The places of one version of a text. */
export interface SourceFile {
  readonly uri: vscode.Uri;
  readonly text: string;
  /** The editor's version of that text; absent for a file that is not open. */
  readonly version?: number;
  readonly places: readonly LocatedPlace[];
}
