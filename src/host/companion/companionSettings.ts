import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Assigned } from '../../domain/companion/matchAnimations';
import { exists, resolvePath } from '../sheet/sheetFiles';
import { changeSetting } from '../settings';

export const SECTION = 'sidecade.companion';

// The settings editor already marks a wrong value, so here it only counts as the default.
const schema = v.object({
  place: v.fallback(v.picklist(['off', 'cursor', 'gutter']), 'off'),
  reactions: v.fallback(v.boolean(), false),
  sheet: v.fallback(v.pipe(v.string(), v.trim()), ''),
  animations: v.fallback(v.record(v.string(), v.fallback(v.string(), '')), {}),
});

export interface CompanionSettings extends Omit<v.InferOutput<typeof schema>, 'animations'> {
  readonly animations: Assigned;
}

export function readSettings(): CompanionSettings {
  return v.parse(schema, { ...vscode.workspace.getConfiguration().get<object>(SECTION) });
}

/** Undefined removes a setting. */
export async function writeSettings(changes: Partial<CompanionSettings>): Promise<void> {
  for (const [key, value] of Object.entries(changes)) {
    await changeSetting(`${SECTION}.${key}`, value);
  }
}

/** How the `sheet` setting names a file, so that every window finds it. */
export function addressOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString();
}

export async function locateSheet(address: string): Promise<vscode.Uri> {
  if (/^(?!https?:)[a-z][\w+.-]+:\//i.test(address)) return vscode.Uri.parse(address);
  // In a remote window, `resolvePath` would look for a local file on the other machine.
  const local = vscode.Uri.file(address);
  return /^([/\\]|[a-z]:)/i.test(address) && (await exists(local)) ? local : resolvePath(address);
}
