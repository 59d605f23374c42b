import type * as vscode from 'vscode';
import { cycle } from '../../domain/cycle';
import type { Mode } from '../../domain/sprite/mode';
import { count } from '../../domain/text';
import type { STAGE_COMMANDS } from '../../protocol/commands/sprite';
import type { ArgumentOf } from '../../protocol/commands/table';
import { isUri } from '../../protocol/schemas';
import { chooseAnimation } from '../../sheet/stage/choosing';
import type { Actions } from '../commands/CommandRunner';
import { Cancelled } from '../interruptions';
import { forQuickPick } from '../plainText';
import { askChoice } from '../prompts';
import { askSheet } from '../sheet/askSheet';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { nameOf, resolvePath } from '../sheet/sheetFiles';
import { offerSiblings } from './offerSiblings';
import type { Playback } from './Playback';
import type { PlayingSheet } from './PlayingSheet';

interface StageContext {
  readonly documents: SheetDocuments;
  readonly playing: PlayingSheet;
  readonly playback: Playback;
  /** Shows progress during work on a file. */
  readonly whileReading: <T>(fileName: string, work: Promise<T>) => Promise<T>;
}

/** The commands that say which sheet plays, and what each mode plays of it. */
export function stageActions(context: StageContext): Actions<typeof STAGE_COMMANDS> {
  const { documents, playing, playback, whileReading } = context;
  const getMode = (): Mode => playback.getMode();
  const ask = (): Promise<vscode.Uri> => askSheet(documents.recent.list(), 'Play');
  // Requests are numbered, so that a slow one cannot replace a later one.
  let [lastRequest, playingRequest] = [0, 0];

  // The sheet is read before the panel is shown, so that a wrong file opens nothing.
  const open = async (target: ArgumentOf<'sprite.openSheet'>): Promise<void> => {
    const request = ++lastRequest;
    const uri = isUri(target) ? (target as vscode.Uri) : await resolvePath(target.path);
    const document = await whileReading(nameOf(uri), documents.openAfresh(uri));
    if (request < playingRequest) throw new Cancelled();
    playingRequest = request;
    playing.play(document);
    documents.recent.add(uri.toString());
    if (document.sheet.found.siblings) void offerSiblings(document, playing);
  };
  const choose = (name: string): void =>
    playing.choose(chooseAnimation(playing.getStaged(), getMode(), name));
  const chooseNeighbour = (by: number): void => {
    const staged = playing.getStaged();
    choose(cycle(staged.animations, staged.playing(getMode()).animation, by).name);
  };

  return {
    'sprite.openSheet': { ask, act: open, shows: 'viewOrPanel' },
    'sprite.playFile': {
      ask,
      act: async (target) => {
        await open(target);
        playback.isPausedByUser = false;
      },
      shows: 'withKeyboard',
      isFromMenu: () => true,
    },
    'sprite.closeSheet': {
      act: () => {
        playingRequest = ++lastRequest;
        playing.play(undefined);
      },
    },
    'sprite.setAnimation': {
      ask: () =>
        askChoice(
          'Which animation?',
          playing.getStaged().animations.map(({ name, frames }) => ({
            label: forQuickPick(name),
            description: count(frames.length, 'frame'),
            value: { name },
          })),
        ),
      act: ({ name }) => choose(name),
    },
    'sprite.nextAnimation': { act: () => chooseNeighbour(1) },
    'sprite.previousAnimation': { act: () => chooseNeighbour(-1) },
    'sprite.turnAround': { act: () => turnAround(playing) },
  };
}

function turnAround(playing: PlayingSheet): Promise<void> | undefined {
  const other = (faces: string): 'left' | 'right' => (faces === 'right' ? 'left' : 'right');
  const { document } = playing;
  if (!document) {
    playing.choose({ ...playing.getStaged().choices, faces: other(playing.getFaces()) });
    return undefined;
  }
  return document.inTurn(() => {
    const { corrections } = document.sheet;
    return document.edit('Turn Around', { ...corrections, faces: other(corrections.faces) });
  });
}
