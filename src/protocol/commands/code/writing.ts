import * as v from 'valibot';
import { fields, orUri, text } from '../../schemas';
import type { CommandSpecs } from '../CommandSpec';
import { filePath } from '../sheet';
import { placeInCode } from './place';

export const WRITING_COMMANDS = {
  'code.insertFrames': {
    title: 'Code: Insert Frames…',
    argument: orUri(fields({ path: v.optional(filePath), animation: v.optional(text) })),
    palette: 'editorIsOpen',
    menus: { 'editor/context': { when: 'sidecade.codeHasSprites', group: '9_sidecade@4' } },
    note: "At the cursor; `path` is the sheet's",
  },
  'code.showOnSheet': {
    title: 'Code: Show on Sheet',
    argument: placeInCode,
    palette: 'editorIsOpen',
    menus: { 'editor/context': { when: 'sidecade.codeHasSprites', group: '9_sidecade@2' } },
    note: "Opens the rectangle's sheet beside the code",
  },
  'code.pickOnSheet': {
    title: 'Code: Pick on Sheet',
    argument: placeInCode,
    palette: 'editorIsOpen',
    menus: { 'editor/context': { when: 'sidecade.codeHasSprites', group: '9_sidecade@3' } },
    note: 'Resolves once the sheet is open. The next frame clicked there replaces the numbers',
  },
} as const satisfies CommandSpecs;
