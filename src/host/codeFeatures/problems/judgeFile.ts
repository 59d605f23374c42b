import * as vscode from 'vscode';
import { plainLine } from '../../../domain/text';
import { lineFinder } from '../../../sheet/code/find/lineFinder';
import { judgePlaces, type Problem } from '../../../sheet/code/judge/judgePlaces';
import type { Span } from '../../../sheet/code/Reading';
import { groupBy } from '../../../sheet/slicing/statistics';
import { nameOf } from '../../sheet/sheetFiles';
import type { CodeImages } from '../CodeImages';
import type { SourceFile } from '../SourceFile';

/** What is wrong in one version of a file. */
export interface JudgedFile {
  readonly uri: vscode.Uri;
  readonly version?: number;
  readonly images: vscode.Uri[];
  /** The images that could not be read, whose rectangles are not counted. */
  readonly unreadable: vscode.Uri[];
  fine: number;
  suspect: number;
  readonly notes: Note[];
}

/** A diagnostic, and what can be done about it. */
export interface Note {
  readonly diagnostic: vscode.Diagnostic;
  readonly fixes: readonly { title: string; edits: vscode.TextEdit[] }[];
  /** `covered`: a "Wrong sheet?" stands for it, so only its fixes are offered. */
  readonly role?: 'wrongSheet' | 'covered';
}

const SLICE_MS = 8;
const { Warning, Information, Hint } = vscode.DiagnosticSeverity;

/** Gives up, with part of the result, once `isWanted` turns false. */
export async function judgeFile(
  { uri, version, text, places }: SourceFile,
  images: CodeImages,
  isWanted: () => boolean,
): Promise<JudgedFile> {
  const judged: JudgedFile = {
    uri,
    version,
    images: [],
    unreadable: [],
    fine: 0,
    suspect: 0,
    notes: [],
  };
  if (!places.some(({ image }) => image)) return judged;

  const spotAt = lineFinder(text);
  const ignored = new Set(
    [...text.matchAll(/sidecade-ignore/g)].map(({ index }) => spotAt(index).line),
  );
  const positionAt = (offset: number): vscode.Position => {
    const { line, column } = spotAt(offset);
    return new vscode.Position(line - 1, column - 1);
  };
  const rangeOf = ({ start, end }: Span): vscode.Range =>
    new vscode.Range(positionAt(start), positionAt(end));
  const noteOf = ({ place, fault, message, fixes }: Problem): Note => ({
    diagnostic: diagnosticOf(rangeOf(place), message, fault === 'leaves' ? Warning : Hint),
    fixes: fixes.map(({ title, edits }) => ({
      title,
      edits: edits.map((edit) => new vscode.TextEdit(rangeOf(edit), edit.text)),
    })),
  });

  for (const group of groupBy(places, ({ image }) => image?.toString())) {
    const imageUri = group[0].image;
    if (!imageUri) continue;
    judged.images.push(imageUri);
    const image = await images.get(imageUri).catch(() => void judged.unreadable.push(imageUri));
    if (!image) continue;
    const steps = judgePlaces(
      group,
      image,
      plainLine(nameOf(imageUri), 100),
      ({ start }) => ignored.size > 0 && ignored.has(spotAt(start).line),
    );
    const verdict = await finish(steps, isWanted);
    if (!verdict) break;
    const { fine, suspect, problems, wrongSheet } = verdict;
    judged.fine += fine;
    judged.suspect += suspect;
    if (wrongSheet && problems[0]) {
      const severity = problems.some(({ fault }) => fault === 'leaves') ? Warning : Information;
      const diagnostic = diagnosticOf(rangeOf(problems[0].place), wrongSheet, severity);
      judged.notes.push({ diagnostic, fixes: [], role: 'wrongSheet' });
    }
    for (const note of problems.map(noteOf)) {
      judged.notes.push(wrongSheet ? { ...note, role: 'covered' } : note);
    }
  }
  return judged;
}

function diagnosticOf(
  range: vscode.Range,
  message: string,
  severity: vscode.DiagnosticSeverity,
): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(range, message, severity), { source: 'Sidecade' });
}

/** A few milliseconds at a time, so that the host stays free for typing. */
async function finish<Result>(
  steps: Generator<void, Result>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  while (isWanted()) {
    const began = performance.now();
    while (performance.now() - began < SLICE_MS) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}
