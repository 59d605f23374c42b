// The finder's paths are absolute, with forward slashes. The top folder is ''.

import { SOURCE_EXTENSIONS } from '../readCode';

export const DEPENDENCIES = 'node_modules,bower_components,vendor,venv,site-packages,__pycache__';
export const BUILD_OUTPUT = 'bin,obj,build,dist,out,target';

const anyOf = (list: string): string => `(${list.replaceAll(',', '|')})`;

export const IMAGE = /\.(png|webp|gif|jpe?g|bmp)$/i;
/** Taken only where the code names one, since most are the source of an image beside them. */
export const ASEPRITE = /\.ase(prite)?$/i;
export const SOURCE = new RegExp(`(?<!\\.min)\\.${anyOf(SOURCE_EXTENSIONS.join())}$`, 'i');
export const UNSEARCHED_FOLDER = new RegExp(`^(\\..*|${anyOf(DEPENDENCIES)})$`);
export const OUTPUT_FOLDER = new RegExp(`^${anyOf(BUILD_OUTPUT)}$`, 'i');

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.[^.]*$/, '');
}

export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

/** The way from a folder to a path, such as `../art/hero.png`. */
export function relativePath(folder: string, path: string): string {
  return isWithin(path, folder)
    ? path.slice(folder.length + 1)
    : `../${relativePath(folderOf(folder), path)}`;
}
