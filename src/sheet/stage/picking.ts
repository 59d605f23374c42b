/** `toggle` picks or unpicks; `range` picks on from the last pick; `again` picks a frame once more. */
export type PickStyle = 'toggle' | 'range' | 'again';

export function pickFrame(picks: readonly number[], index: number, style: PickStyle): number[] {
  const last = picks.at(-1);
  if (style === 'range' && last !== undefined) {
    const next = (_: unknown, step: number): number => last + Math.sign(index - last) * (step + 1);
    return [...picks, ...Array.from({ length: Math.abs(index - last) }, next)];
  }
  const isUnpicking = style === 'toggle' && picks.includes(index);
  return isUnpicking ? picks.filter((each) => each !== index) : [...picks, index];
}
