import * as vscode from 'vscode';
import type { Step } from '../domain/geometry';
import { readWholeNumbers } from '../domain/numbers';
import { causeOf, plainLine } from '../domain/text';
import { Cancelled } from './interruptions';
import { forNotification } from './plainText';

type Choice<T> = vscode.QuickPickItem & { value?: T };
type Prompt = vscode.QuickInput & { readonly onDidAccept: vscode.Event<void> };

async function answered<T>(prompt: Thenable<T | undefined>): Promise<T> {
  const answer = await prompt;
  if (answer === undefined) throw new Cancelled();
  return answer;
}

/**
 * Shows a prompt until `read` accepts it. It is closed a moment later, so that a next question can
 * replace it: closing it first would let the page take the keyboard away from that question.
 */
function ask<T>(prompt: Prompt, read: () => T | undefined): Promise<T> {
  const answer = new Promise<T | undefined>((resolve) => {
    prompt.onDidHide(() => resolve(undefined));
    prompt.onDidAccept(() => {
      const value = read();
      if (value !== undefined) resolve(value);
    });
  });
  prompt.show();
  return answered(answer).finally(() => setTimeout(() => prompt.dispose(), 0));
}

/**
 * `fromEntry` may read what has been typed, in place of VS Code's loose matching. Its choice is
 * then the only one; without a value, it explains what is wrong and cannot be accepted.
 */
export async function askChoice<T>(
  title: string,
  choices: readonly Choice<T>[],
  fromEntry?: (entry: string) => Choice<T> | undefined,
): Promise<T> {
  const list = Object.assign(vscode.window.createQuickPick<Choice<T>>(), { title, items: choices });
  list.onDidChangeValue((entry) => {
    const made = fromEntry?.(entry);
    if (made) list.items = [{ ...made, alwaysShow: true }];
    else if (list.items.length !== choices.length) list.items = choices;
  });
  const chosen = await ask(list, () => {
    // Read again here, since a quick Enter comes before the list has changed.
    const made = fromEntry?.(list.value);
    if (made) return made.value === undefined ? undefined : made;
    return list.selectedItems[0] ?? list.activeItems[0];
  });
  return chosen.value as T;
}

export async function askInDialog(question: string, yes: string): Promise<void> {
  const [message, button] = [plainLine(question, 400), plainLine(yes, 300)];
  await answered(vscode.window.showWarningMessage(message, { modal: true }, button));
}

export function askText(prompt: string, value = ''): Promise<string> {
  const box = Object.assign(vscode.window.createInputBox(), { prompt, value });
  return ask(box, () => box.value);
}

/** Asks for one whole number per field. What `verify` throws is shown beneath the box. */
export function askNumbers<const Field extends string>(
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
  const box = Object.assign(vscode.window.createInputBox(), { prompt, placeholder: example });
  const validate = (): Record<Field, number> | undefined => {
    try {
      const answer = read(box.value);
      verify(answer);
      box.validationMessage = undefined;
      return answer;
    } catch (error) {
      // A field's name in code is not what the prompt calls it.
      box.validationMessage = forNotification(
        causeOf(error).replace('winLength', 'how many in a row'),
      );
      return undefined;
    }
  };
  box.onDidChangeValue(validate);
  return ask(box, validate);
}

export function askStep(example: string): Promise<Step> {
  return askNumbers('Move how far right and how far down?', ['dx', 'dy'], example);
}
