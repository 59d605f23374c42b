/** Ends a command quietly: the user dismissed its prompt, or quit while it was at work. */
export class Cancelled extends Error {}

/** Rejects a command whose result is no longer wanted. The user moved on, so the page is not told. */
export class Overtaken extends Error {}
