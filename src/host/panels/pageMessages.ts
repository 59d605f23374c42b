import * as v from 'valibot';
import type { PageMessage } from '../../protocol/messages';
import { check, text, wholeNumber, yesOrNo } from '../../protocol/schemas';
import { sheetReading } from '../sheet/sheetSchemas';

const bytes = v.custom<Uint8Array>(ArrayBuffer.isView.bind(ArrayBuffer), 'bytes');

const pageMessage: v.GenericSchema<unknown, PageMessage> = v.variant(
  'type',
  [
    v.object({ type: v.literal('ready'), reducedMotion: yesOrNo }),
    v.object({ type: v.literal('motion'), reducedMotion: yesOrNo }),
    v.object({ type: v.literal('focus'), focused: yesOrNo }),
    v.object({ type: v.literal('command'), command: text, args: v.optional(v.unknown()) }),
    v.object({ type: v.literal('remember'), name: text, value: v.optional(v.unknown()) }),
    v.object({ type: v.literal('sheetRead'), id: wholeNumber, reading: sheetReading }),
    v.object({ type: v.literal('pngEncoded'), id: wholeNumber, bytes }),
    v.object({ type: v.literal('failed'), id: wholeNumber, cause: text }),
  ],
  'a known kind of message',
);

export function readPageMessage(message: unknown): PageMessage {
  return check(pageMessage, message, "The page's message");
}
