export const FORMATS = ['monogame', 'phaser', 'pygame', 'love', 'godot', 'json'] as const;

export type Format = (typeof FORMATS)[number];

export const FORMAT_TITLES: Record<Format, string> = {
  monogame: 'MonoGame',
  phaser: 'Phaser 3',
  pygame: 'pygame',
  love: 'LÖVE',
  godot: 'Godot 4',
  json: 'JSON',
};

const LANGUAGES: Record<Format, readonly string[]> = {
  monogame: ['csharp'],
  phaser: [
    'javascript',
    'javascriptreact',
    'typescript',
    'typescriptreact',
    'html',
    'vue',
    'svelte',
  ],
  pygame: ['python'],
  love: ['lua'],
  godot: ['gdscript', 'gdscene', 'gdresource'],
  json: ['json', 'jsonc', 'json5'],
};

/** The format that suits an editor with this VS Code language id. */
export function formatForLanguage(languageId: string): Format | undefined {
  return FORMATS.find((format) => LANGUAGES[format].includes(languageId));
}
