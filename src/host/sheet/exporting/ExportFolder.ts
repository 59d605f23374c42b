/** The folder that an export goes to. A name may lead into a subfolder. */
export interface ExportFolder {
  /** Tells this file from those of the same name in other folders. */
  idOf(name: string): string;
  /** Undefined if nothing has that name. */
  kindOf(name: string): Promise<'file' | 'folder' | undefined>;
  /** The names in a subfolder; none if it is not there. */
  list(name: string): Promise<string[]>;
  read(name: string): Promise<Uint8Array>;
  /** Makes the folders that are missing. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  /** Whether a file may take this name by `rename`. If not, it has to be written in place. */
  canRenameTo(name: string): Promise<boolean>;
  /** Without `overwrite`, it rejects if something has the new name. */
  rename(from: string, to: string, overwrite: boolean): Promise<void>;
  /** A file, or a folder that is empty. */
  delete(name: string): Promise<void>;
}
