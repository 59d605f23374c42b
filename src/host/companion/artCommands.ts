import * as vscode from 'vscode';
import { matchAnimations } from '../../domain/companion/matchAnimations';
import { POSES, type Pose } from '../../domain/companion/mood';
import { causeOf, count, plainLine } from '../../domain/text';
import { readArgument, type InputOf, type SECTIONS } from '../../protocol/commands/table';
import { isUri } from '../../protocol/schemas';
import type { Handlers } from '../commands/CommandRunner';
import { Cancelled } from '../interruptions';
import { forNotification, forQuickPick } from '../plainText';
import { askChoice } from '../prompts';
import { askSheet } from '../sheet/askSheet';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { nameOf, resolvePath } from '../sheet/sheetFiles';
import { addressOf, locateSheet, readSettings, type CompanionSettings } from './companionSettings';

interface ICompanion {
  change(decide: (now: CompanionSettings) => Partial<CompanionSettings>): Promise<object>;
  retryArt(): void;
  turnedOn(): Partial<CompanionSettings>;
  getState(): object;
}

type ArtSpecs = Omit<typeof SECTIONS.companion, 'companion.toggle' | 'companion.pet'>;

/** The commands that say which art the companion is, and what it plays in each mood. */
export function artCommands(documents: SheetDocuments, companion: ICompanion): Handlers<ArtSpecs> {
  const chooseSheet = async (given: unknown): Promise<object> => {
    const asked = given ?? (await askSheet(documents.recent.list(), 'Use'));
    const target = readArgument('companion.chooseSheet', asked);
    const uri = isUri(target) ? (target as vscode.Uri) : await resolvePath(target.path);
    const document = await documents.openAfresh(uri);
    const sheet = addressOf(document.uri);
    if (sheet === readSettings().sheet) companion.retryArt();
    const state = await companion.change((now) => ({
      // Another sheet's "row 2" is something else.
      ...(sheet !== now.sheet && { animations: undefined, sheet }),
      ...(now.place === 'off' && companion.turnedOn()),
    }));
    documents.recent.add(uri.toString());
    if (isUri(target)) void announce(document);
    return { ...state, animations: namesIn(document) };
  };

  const openSheet = async (): Promise<SheetDocument> => {
    const { sheet } = readSettings();
    if (!sheet) throw new Error('The red panda has its own poses. Use your own art first.');
    return documents.openAfresh(await locateSheet(sheet));
  };

  const setAnimation = async (given: unknown): Promise<object> => {
    const { mood, animation } = readArgument('companion.setAnimation', given);
    const document = await openSheet();
    if (animation !== undefined && !document.sheet.named(animation)?.frames.length)
      throw new Error(`${nameOf(document.uri)} has no animation "${plainLine(animation, 60)}".`);
    const state = await companion.change(({ animations }) => ({
      animations: { ...animations, [mood]: animation },
    }));
    return { ...state, animations: namesIn(document) };
  };

  /** Ends when a list is dismissed, since there are many moods to go through. */
  const askAnimations = async (): Promise<never> => {
    const document = await openSheet();
    for (;;) await setAnimation(await askAnimation(document));
  };

  const handler = (run: (given: unknown) => Promise<object>) => (given: unknown) =>
    run(given).catch((error: unknown) => {
      if (error instanceof Cancelled) return companion.getState();
      // VS Code says nothing when the command of a menu item fails.
      if (isUri(given)) void vscode.window.showErrorMessage(forNotification(causeOf(error)));
      throw error;
    });
  return {
    'companion.chooseSheet': handler(chooseSheet),
    'companion.setAnimation': handler((given) =>
      given === undefined ? askAnimations() : setAnimation(given),
    ),
    'companion.usePanda': () =>
      companion.change(() => ({ sheet: undefined, animations: undefined })),
  };
}

/** Only the poses that have an animation. */
function namesIn({ sheet }: SheetDocument): Partial<Record<Pose, string>> {
  const matches = Object.entries(matchAnimations(sheet.animations, readSettings().animations));
  return Object.fromEntries(matches.map(([pose, { name }]) => [pose, name]));
}

async function askAnimation(document: SheetDocument): Promise<InputOf<'companion.setAnimation'>> {
  const names = namesIn(document);
  const mood = await askChoice(
    'Which mood? Press Escape when you are done.',
    POSES.map((pose) => ({
      label: pose,
      description: forQuickPick(names[pose] ?? 'acted out'),
      value: pose,
    })),
  );
  return askChoice<InputOf<'companion.setAnimation'>>(`Which animation when ${mood}?`, [
    ...document.sheet.animations.map(({ name, frames }) => ({
      label: forQuickPick(name),
      description: count(frames.length, 'frame'),
      value: { mood, animation: name },
    })),
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    { label: 'Automatic', description: 'by name, or else acted out', value: { mood } },
  ]);
}

async function announce(document: SheetDocument): Promise<void> {
  const hasChoice = document.sheet.animations.length > 1;
  const hasNames = Object.keys(namesIn(document)).length > 0;
  const news = hasNames
    ? ' Its animations are matched to moods by name.'
    : ' It acts the moods out, until you give them animations.';
  const message = forNotification(
    `${nameOf(document.uri)} is your companion.${hasChoice ? news : ''}`,
  );
  const buttons = hasChoice ? ['Choose Animations…'] : [];
  if (await vscode.window.showInformationMessage(message, ...buttons))
    await vscode.commands.executeCommand('sidecade.companion.setAnimation');
}
