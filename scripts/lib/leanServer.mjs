import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startCodeServer } from './codeServer.mjs';
import { cache } from './paths.mjs';

/** The built-in extensions with code that a test needs. Themes and languages have none, and stay. */
const needed = ['json-language-features', 'configuration-editing', 'media-preview'];

/** VS Code redraws all of these whenever an editor or a context key changes, and no test looks. */
export const leanSettings = {
  'breadcrumbs.enabled': false,
  'editor.accessibilitySupport': 'off',
  'editor.codeLens': false,
  'editor.colorDecorators': false,
  'editor.cursorBlinking': 'solid',
  'editor.folding': false,
  'editor.inlineSuggest.enabled': false,
  'editor.lightbulb.enabled': 'off',
  'editor.links': false,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.quickSuggestions': { comments: 'off', strings: 'off', other: 'off' },
  'editor.stickyScroll.enabled': false,
  'window.commandCenter': false,
  'window.customTitleBarVisibility': 'never',
  'window.menuBarVisibility': 'hidden',
  'window.title': 'Sidecade tests',
  'workbench.activityBar.location': 'hidden',
  'workbench.editor.editorActionsLocation': 'hidden',
  'workbench.editor.languageDetection': false,
  'workbench.editor.showIcons': false,
  'workbench.iconTheme': null,
  'workbench.layoutControl.enabled': false,
  'workbench.localHistory.enabled': false,
  'workbench.shadows': false,
  'workbench.statusBar.visible': false,
};

/** Like `startCodeServer`, but spends no time on what no test needs. */
export function startLeanServer(folder, home, flags, variables = {}) {
  const builtIn = `--builtin-extensions-dir=${linkBuiltInExtensions(folder, home)}`;
  return startCodeServer(folder, home, [...flags, builtIn], {
    NODE_COMPILE_CACHE: join(cache, 'compiled'),
    ...variables,
  });
}

function linkBuiltInExtensions(folder, home) {
  const all = join(folder, 'share/code-server/lib/vscode/extensions');
  const kept = join(home, 'built-in');
  mkdirSync(kept);
  for (const name of readdirSync(all)) {
    const manifest = join(all, name, 'package.json');
    if (!existsSync(manifest)) continue;
    const { main, browser } = JSON.parse(readFileSync(manifest, 'utf8'));
    if (needed.includes(name) || !(main || browser)) symlinkSync(join(all, name), join(kept, name));
  }
  return kept;
}
