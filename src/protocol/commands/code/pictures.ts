import { ALWAYS, type CommandSpecs } from '../CommandSpec';
import { placeInCode } from './place';

export const PICTURE_COMMANDS = {
  'code.play': { title: 'Code: Play These Frames', argument: placeInCode, palette: 'editorIsOpen' },
  'code.toggleThumbnails': { title: 'Code: Show or Hide Thumbnails', palette: ALWAYS },
} as const satisfies CommandSpecs;
