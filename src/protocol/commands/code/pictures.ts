import { ALWAYS, type CommandSpecs } from '../CommandSpec';
import { placeInCode } from './place';

export const PICTURE_COMMANDS = {
  'code.play': {
    title: 'Code: Play These Frames',
    argument: placeInCode,
    palette: 'editorIsOpen',
    menus: { 'editor/context': { when: 'sidecade.codeHasSprites', group: '9_sidecade@1' } },
    note: "Plays the rectangle's list, or a loop's or a grid's cells, on the Sprite panel",
  },
  'code.toggleThumbnails': {
    title: 'Code: Show or Hide Thumbnails',
    palette: ALWAYS,
    note: 'Changes `sidecade.code.thumbnails`, and resolves to `{thumbnails}`',
  },
} as const satisfies CommandSpecs;
