import { count } from '../../domain/text';
import type { SpriteView } from '../../protocol/sprite';

/** What a screen reader hears of a change. */
export function newsOf(view: SpriteView, before: SpriteView | undefined): string | undefined {
  if (!before) return undefined;
  const facts = ({ sheet, mode, animation, paused }: SpriteView): string[] => [
    sheet ? `${sheet.name}, ${count(sheet.frameCount, 'frame')}.` : 'The mascot.',
    `Mode: ${mode}.`,
    `Animation: ${animation}.`,
    paused ? 'Paused.' : 'Playing.',
    sheet?.flags[0] ?? '',
  ];
  const known = facts(before);
  return facts(view)
    .filter((fact, at) => fact !== known[at])
    .join(' ');
}
