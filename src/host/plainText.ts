import { causeOf, plainLine } from '../domain/text';

/** VS Code turns `[text](command:…)` in a notification into a link; a hair space stops that. */
export function forNotification(message: string): string {
  return plainLine(message, 1000).replaceAll('](', ']\u200a(');
}

/** VS Code turns `$(name)` in a quick pick into an icon. */
export function forQuickPick(label: string): string {
  return plainLine(label, 200).replace(/\$\((?=[\w~-]+\))/g, '\\$(');
}

export function notifiableError(cause: unknown): Error {
  return new Error(forNotification(causeOf(cause)), { cause });
}
