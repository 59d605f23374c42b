import { count, plainLine } from '../../../domain/text';
import type { FoundRectangle } from '../Reading';

/** Character references mean nothing to Markdown, and make no link, tag or icon. */
export function asText(text: string, longest = 80): string {
  return plainLine(text, longest).replace(/[!-/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function commandLink(label: string, command: string, argument: unknown): string {
  // VS Code decodes the query twice, so no percent sign may be left after the first time.
  const json = JSON.stringify([argument]).replaceAll('%', '\\u0025');
  const query = encodeURIComponent(json).replaceAll('(', '%28').replaceAll(')', '%29');
  return `[${label}](command:${command}?${query})`;
}

/** "16 × 23 at (181, 1)", or "8 frames of 37 × 37". */
export function describeFrames(frames: readonly FoundRectangle[]): string {
  const [first] = frames;
  if (!first) return 'A grid';
  const brief = (value: number): number => Number(value.toFixed(2));
  const size = `${brief(first.width)} × ${brief(first.height)}`;
  if (frames.length === 1) return `${size} at (${brief(first.x)}, ${brief(first.y)})`;
  const isEven = frames.every(
    ({ width, height }) => width === first.width && height === first.height,
  );
  return `${count(frames.length, 'frame')}${isEven ? ` of ${size}` : ''}`;
}
