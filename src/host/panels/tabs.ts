import * as vscode from 'vscode';
import { GAMES, type GameName } from '../../protocol';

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
  return arcade?.viewColumn ?? vscode.ViewColumn.Beside;
}
