import * as v from 'valibot';
import { fields, orUri } from '../../schemas';
import { NEVER, type CommandSpecs } from '../CommandSpec';
import { filePath } from '../sheet';

export const FINDING_COMMANDS = {
  'code.find': {
    title: 'Code: Find Sprites',
    argument: orUri(fields({ path: v.optional(filePath) })),
    palette: NEVER,
    note: "Resolves to a source file's places. Opens nothing and asks nothing",
  },
  'code.chooseSheet': {
    title: 'Code: Choose Sheet…',
    argument: orUri(fields({ path: v.optional(filePath), image: v.optional(filePath) })),
    palette: 'editorIsOpen',
    note: "Says which image a file's rectangles refer to, where the file itself does not",
  },
} as const satisfies CommandSpecs;
