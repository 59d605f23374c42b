import type { Point } from '../../domain/geometry';

export function toHex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** Undefined where the picture is transparent. */
export function colourAt(picture: ImageBitmap | undefined, { x, y }: Point): number | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (picture) context?.drawImage(picture, -x, -y);
  const [red = 0, green = 0, blue = 0, alpha] = context?.getImageData(0, 0, 1, 1).data ?? [];
  return alpha ? (red << 16) | (green << 8) | blue : undefined;
}

/** One of the theme's variables, such as `focusBorder`, for a canvas. */
export function themeValue(name: string): string {
  return document.documentElement.style.getPropertyValue(`--vscode-${name}`) || '#888';
}
