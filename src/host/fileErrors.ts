export const MISSING = 'it does not exist';

/** By Node's error codes, and by those of VS Code's `FileSystemError`. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^(ENOENT|FileNotFound|EntryNotFound)$/, MISSING],
  [/^(EISDIR|FileIsADirectory|EntryIsADirectory)$/, 'it is a folder'],
  [/^(ENOTDIR|FileNotADirectory|EntryNotADirectory)$/, 'part of its path is not a folder'],
  [/^(EEXIST|FileExists|EntryExists)$/, 'something of that name is already there'],
  [/^(EACCES|EPERM|NoPermissions|EntryWriteLocked)$/, 'there is no permission'],
  [/^EROFS$/, 'the disk is read-only'],
  [/^(ENOSPC|EDQUOT)$/, 'the disk is full'],
  [/^EBUSY$/, 'another program is using it'],
  [/^(EMFILE|ENFILE)$/, 'too many files are open'],
  [/^ENAMETOOLONG$/, 'its name is too long'],
  [/^ELOOP$/, 'its links lead in a circle'],
  [/^(EFBIG|EntryTooLarge)$/, 'it is too large'],
  [/^(Unavailable|ENOPRO)$/, 'its file system is not available'],
];

/** Why a file could not be read, listed or written, as a clause such as "it is a folder". */
export function describeFileError(error: unknown): string {
  const { code, name, message } = Object(error) as Record<string, unknown>;
  const clues = [
    code,
    /^\w+/.exec(String(name))?.[0],
    // VS Code gives many of Node's errors the code `Unknown`, and keeps Node's in the message.
    /\b(E[A-Z]+): /.exec(String(message))?.[1],
  ];
  for (const clue of clues) {
    const reason = REASONS.find(([codes]) => codes.test(String(clue)));
    if (reason) return reason[1];
  }
  return 'the file system reported an error';
}
