export const IMAGE_FAILED = 'The image could not be processed. There may be too little memory.';

/** Only a plain `Error` is worded for users. The browser's own errors have other names. */
export function describeFailure(error: unknown): string {
  return error instanceof Error && error.name === 'Error' ? error.message : IMAGE_FAILED;
}
