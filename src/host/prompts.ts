import * as vscode from 'vscode';
import { readWholeNumbers } from '../domain/numbers';
import { causeOf } from '../domain/text';
import { forNotification } from './plainText';

/** Ends a command quietly: the user dismissed its prompt, or a later command overtook it. */
export class Cancelled extends Error {}

/** Rejects a command whose result is no longer wanted. The user moved on, so the page is not told. */
export class Overtaken extends Error {}

export async function answered<T>(prompt: Thenable<T | undefined>): Promise<T> {
  const answer = await prompt;
  if (answer === undefined) throw new Cancelled();
  return answer;
}

export async function askChoice<T>(
  title: string,
  choices: readonly (vscode.QuickPickItem & { value?: T })[],
): Promise<T> {
  const chosen = await answered(vscode.window.showQuickPick(choices, { title }));
  return chosen.value as T;
}

export function askText(prompt: string, value?: string): Promise<string> {
  return answered(vscode.window.showInputBox({ prompt, value }));
}

/** Asks for one whole number per field. What `verify` throws is shown beneath the box. */
export async function askNumbers<const Field extends string>(
  prompt: string,
  names: readonly Field[],
  example: string,
  verify: (answer: Record<Field, number>) => unknown = () => undefined,
): Promise<Record<Field, number>> {
  const read = (entry: string): Record<Field, number> => {
    const numbers = readWholeNumbers(entry.replace(/[x×]/gi, ' '));
    if (numbers?.length !== names.length) {
      throw new Error(`Type ${names.join(', ')} in whole numbers, such as ${example}.`);
    }
    const answer = Object.fromEntries(names.map((name, at) => [name, numbers[at]]));
    return answer as Record<Field, number>;
  };
  const validateInput = (entry: string): string | undefined => {
    try {
      verify(read(entry));
      return undefined;
    } catch (error) {
      return forNotification(causeOf(error));
    }
  };
  const options = { prompt, placeHolder: example, validateInput };
  return read(await answered(vscode.window.showInputBox(options)));
}
