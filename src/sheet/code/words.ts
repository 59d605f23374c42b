/** The lower-case words of a name in any style: `runLeft`, `RUN_LEFT`, `run left`. */
export function wordsOf(name: string): string[] {
  const unaccented = name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const spaced = unaccented.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase();
  // Only letters that JavaScript and C# both allow in a name. C# allows none above U+FFFF.
  return spaced.match(/(?:(?![\P{ID_Continue}\u{10000}-\u{10ffff}])[\p{L}\d])+/gu) ?? [];
}
