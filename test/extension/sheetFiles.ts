// The files that the tests of sheets write.
import * as vscode from 'vscode';
import { scratchFolder } from './support';

export const GREEN = 0x00b140ff;
export const BOXES = [
  { x: 3, y: 6, width: 14, height: 20, page: 0 },
  { x: 25, y: 4, width: 17, height: 22, page: 0 },
  { x: 71, y: 5, width: 15, height: 21, page: 0 },
  { x: 12, y: 41, width: 22, height: 18, page: 0 },
  { x: 49, y: 39, width: 16, height: 20, page: 0 },
];
export const TAGS = [
  { name: 'walk', frames: [0, 1, 2] },
  { name: 'fall', frames: [4, 3] },
];

export const folder = vscode.Uri.joinPath(scratchFolder, 'sheets');
export const fileNamed = (name: string) => vscode.Uri.joinPath(folder, name);

export async function write(name: string, contents: string | Uint8Array, within = folder) {
  const uri = vscode.Uri.joinPath(within, name);
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  await vscode.workspace.fs.writeFile(uri, bytes);
  return uri;
}

export async function readText(name: string) {
  return new TextDecoder().decode(await vscode.workspace.fs.readFile(fileNamed(name)));
}

export function atlasOf(image: string, boxes = BOXES) {
  const frames = boxes.map(({ x, y, width: w, height: h }) => ({ frame: { x, y, w, h } }));
  const frameTags = [
    { name: 'walk', from: 0, to: 2 },
    { name: 'fall', from: 3, to: 4, direction: 'reverse' },
  ];
  return JSON.stringify({ frames, meta: { image, frameTags } });
}
