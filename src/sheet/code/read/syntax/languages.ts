/** `plain` is text of no known language, such as a selection: it may be in any. */
export type Language = keyof typeof EXTENSIONS;

const EXTENSIONS = {
  c: 'c h cc cpp cxx hh hpp ino cs java pde',
  script: 'js mjs cjs jsx ts mts cts tsx json jsonc json5',
  python: 'py pyw',
  gdscript: 'gd',
  lua: 'lua',
  godot: 'tscn tres',
  css: 'css scss less',
  html: 'html htm',
  xml: 'xml plist tmx',
  yaml: 'yaml yml',
  plain: 'csv tsv txt atlas pack',
};

export const SOURCE_EXTENSIONS = Object.values(EXTENSIONS).flatMap((list) => list.split(' '));

export function languageOf(fileName: string): Language | undefined {
  const extension = fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();
  return (Object.keys(EXTENSIONS) as Language[]).find((language) =>
    EXTENSIONS[language].split(' ').includes(extension),
  );
}
