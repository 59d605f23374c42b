// Changing the theme restyles the whole window, so a page is given what VS Code gave another.
import type { Frame } from 'playwright-core';
import { themeKinds, workbench } from './support';

const bodyClasses = {
  dark: '.vscode-dark',
  light: '.vscode-light',
  highContrast: '.vscode-high-contrast:not(.vscode-high-contrast-light)',
  highContrastLight: '.vscode-high-contrast-light',
};

interface Theme {
  kind: string;
  variables: string;
  classes: string[];
}

/** The variables and classes that VS Code puts on `page` in each kind of theme. */
export async function recordThemes(page: Frame): Promise<Theme[]> {
  const themes = [];
  for (const kind of themeKinds) {
    await workbench.setTheme(kind);
    await page.locator(`body${bodyClasses[kind]}`).waitFor();
    const styles = await page.evaluate(() => ({
      variables: document.documentElement.style.cssText,
      classes: [...document.body.classList].filter((name) => name.startsWith('vscode-')),
    }));
    themes.push({ kind, ...styles });
  }
  return themes;
}

export function paint(page: Frame, theme: Theme): Promise<void> {
  return page.evaluate(({ variables, classes }) => {
    const { classList } = document.body;
    document.documentElement.style.cssText = variables;
    classList.remove(...[...classList].filter((name) => name.startsWith('vscode-')));
    classList.add(...classes);
  }, theme);
}
