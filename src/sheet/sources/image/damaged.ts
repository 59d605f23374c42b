export function damagedError(cause?: unknown): Error {
  return new Error('The image is damaged and cannot be decoded.', { cause });
}
