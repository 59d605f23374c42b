export const FORMATS = [
  'monogame',
  'phaser',
  'pygame',
  'love',
  'godot',
  'canvas',
  'css',
  'json',
] as const;

export type Format = (typeof FORMATS)[number];

export const FORMAT_TITLES: Record<Format, string> = {
  monogame: 'MonoGame',
  phaser: 'Phaser 3',
  pygame: 'pygame',
  love: 'LÖVE',
  godot: 'Godot 4',
  canvas: 'Canvas 2D',
  css: 'CSS',
  json: 'JSON',
};

const WEB_PAGES = ['html', 'vue', 'svelte'];
const SCRIPTS = ['javascript', 'javascriptreact', 'typescript', 'typescriptreact', ...WEB_PAGES];

const LANGUAGES: Record<Format, readonly string[]> = {
  monogame: ['csharp'],
  phaser: SCRIPTS,
  pygame: ['python'],
  love: ['lua'],
  godot: ['gdscript', 'gdscene', 'gdresource'],
  canvas: SCRIPTS,
  css: ['css', 'scss', 'less', ...WEB_PAGES],
  json: ['json', 'jsonc', 'json5'],
};

/** The formats that suit an editor with this VS Code language id. */
export function formatsForLanguage(languageId: string): Format[] {
  return FORMATS.filter((format) => LANGUAGES[format].includes(languageId));
}
