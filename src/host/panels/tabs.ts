import * as vscode from 'vscode';
import { GAMES, type GameName } from '../../protocol/games';

export function viewTypeOf(game: GameName): string {
  return `sidecade.${game}`;
}

export function gameOf(tab: vscode.Tab | undefined): GameName | undefined {
  const input = tab?.input;
  if (!(input instanceof vscode.TabInputWebview)) return undefined;
  // VS Code puts a prefix of its own before the view type.
  return GAMES.find((game) => input.viewType.endsWith(viewTypeOf(game)));
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

export function activeTab(): vscode.Tab | undefined {
  return vscode.window.tabGroups.activeTabGroup.activeTab;
}

/** Where to show a game so that it covers no work, and games do not spread over the window. */
export function columnForGame(
  current: vscode.ViewColumn | undefined,
  takeFocus: boolean,
): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  if (current !== undefined && current !== activeTabGroup.viewColumn) return current;
  const tab = activeTabGroup.activeTab;
  if (!tab || (takeFocus && gameOf(tab))) return activeTabGroup.viewColumn;
  const arcade = all.find((group) => !group.isActive && gameOf(group.activeTab));
  if (arcade) return arcade.viewColumn;
  // A file opened from a game lands on top of it. Going further right would add a column each time.
  const [previous, last] = all.toSorted((a, b) => a.viewColumn - b.viewColumn).slice(-2);
  if (!previous || !last?.isActive || !last.tabs.some(gameOf)) return vscode.ViewColumn.Beside;
  return (takeFocus ? last : previous).viewColumn;
}

/** Where to open a sheet's editor so that it covers no game. */
export function columnForEditor(): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  if (!gameOf(activeTabGroup.activeTab)) return activeTabGroup.viewColumn;
  return all.find((group) => !gameOf(group.activeTab))?.viewColumn ?? activeTabGroup.viewColumn;
}
