import * as v from 'valibot';
import type { PageMessage } from '../../protocol/messages';
import { check, text, yesOrNo } from '../../protocol/schemas';

const pageMessage: v.GenericSchema<unknown, PageMessage> = v.variant(
  'type',
  [
    v.object({ type: v.literal('ready'), reducedMotion: yesOrNo }),
    v.object({ type: v.literal('motion'), reducedMotion: yesOrNo }),
    v.object({ type: v.literal('focus'), focused: yesOrNo }),
    v.object({ type: v.literal('command'), command: text, args: v.optional(v.unknown()) }),
    v.object({ type: v.literal('remember'), name: text, value: v.optional(v.unknown()) }),
    v.object({ type: v.literal('needPictures') }),
  ],
  'a known kind of message',
);

export function readPageMessage(message: unknown): PageMessage {
  return check(pageMessage, message, "The page's message");
}
