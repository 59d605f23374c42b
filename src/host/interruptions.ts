/** Ends a command quietly: the user dismissed its prompt, or quit while it was at work. */
export class Cancelled extends Error {}

/** Whether work ended because an `AbortSignal` said that its result is no longer wanted. */
export function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
