import type { Arcade } from '../Arcade';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import type { SheetEditors } from '../sheetEditor/SheetEditors';
import type { SpriteHost } from '../sprite/SpriteHost';
import type { CodeImages } from './CodeImages';
import type { SourceFiles } from './SourceFiles';

/** What the features of source code are built from. */
export interface CodeContext {
  readonly arcade: Arcade;
  readonly documents: SheetDocuments;
  readonly editors: SheetEditors;
  readonly sprite: SpriteHost;
  readonly images: CodeImages;
  readonly files: SourceFiles;
}
