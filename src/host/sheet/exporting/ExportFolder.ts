/** The folder of the sheet's opened file. */
export interface ExportFolder {
  /** Tells this file from those of the same name in other folders. */
  idOf(name: string): string;
  /** Undefined if nothing has that name. */
  kindOf(name: string): Promise<'file' | 'folder' | undefined>;
  read(name: string): Promise<Uint8Array>;
  /** Rejects with a sentence for the user. */
  write(name: string, bytes: Uint8Array): Promise<void>;
}
