import * as vscode from 'vscode';
import { stepsOf, type Animation, type Sheet } from '../../../domain/sprite/Sheet';
import { plainLine } from '../../../domain/text';
import type { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import { quoted } from '../../../sheet/document/listAnimations';
import { EXPORT_FORMATS, type ExportFormat } from '../../../sheet/exports/formats';
import { LIMITS } from '../../../sheet/limits';
import { exportSheet } from '../exporting/exportSheet';
import { markdownImage } from '../exporting/markdownImage';
import { atlasStem } from '../fileNames';
import { beside, nameOf, pathOf, resolvePath } from '../sheetFiles';
import { askAnimation, askDestination, askExport, askScale } from './askExport';
import { report, sourceOf } from './exportActions';
import type { ActionContext, SheetAction } from './SheetAction';

/** Enough for a smoothing filter, which reads one pixel past a frame's edge. */
const [PADDING, EXTRUDE] = [1, 1];

/** `sheet.export`. Without a format it asks for everything, and with one only for an animation. */
export function exportToFile(context: ActionContext): SheetAction<'sheet.export'> {
  const { ask, confirm } = context;
  return {
    takesOwnTurn: true,
    run: async (given, target) => {
      const { document, view } = target;
      // Its turn is only for a snapshot, so that the sheet can be edited during a long export.
      const { sheet, source, cut, problem } = await document.inTurn(async () => {
        await document.refresh({ isThorough: false });
        const { sheet, source, problems } = document;
        return { sheet, source: sourceOf(document), cut: source.cut, problem: problems.source };
      });
      let animation = given.animation === undefined ? undefined : find(given.animation, sheet);

      const isGuided = given.format === undefined;
      const choice = given.format ? { format: given.format } : await ask(askExport);
      if ('command' in choice) return context.run(choice.command, target);
      if (problem) throw new Error(problem);
      const format: ExportFormat = EXPORT_FORMATS[choice.format];
      for (const field of ['scale', 'padding', 'extrude'] as const) {
        const isWithoutEffect = given[field] === (field === 'scale' ? 1 : 0);
        if (given[field] === undefined || isWithoutEffect || format.takes.includes(field)) continue;
        throw new Error(`"${field}" does not apply to the format "${choice.format}".`);
      }

      if (format.isAnimation && sheet.animations.length === 1) animation = sheet.animations[0];
      if (!animation && (format.isAnimation ?? (isGuided && format.isFolder))) {
        const shown = view.getAnimation();
        animation = await ask(() => askAnimation(sheet.animations, shown, !format.isAnimation));
      }
      const asksScale = isGuided && format.takes.includes('scale');
      const scale = given.scale ?? (asksScale ? await ask(askScale) : 1);
      const usual = beside(source.uri, usualName(nameOf(source.uri), animation, format));
      const path = given.to ?? (isGuided ? await ask(() => askDestination(usual)) : undefined);
      const to = path === undefined ? usual : await destinationOf(path, format);

      const { padding = PADDING, extrude = EXTRUDE } = given;
      let message = await exportSheet(
        animation ? { ...source, sheet: sheetOfSteps(sheet, animation) } : source,
        cut,
        { format: choice.format, to, scale, padding, extrude },
        confirm,
      );
      if (animation && format.isAnimation) {
        await copyLink(animation.name, to, context.getTextEditor()?.document);
        message += ' Its Markdown link is on the clipboard.';
      }
      report(message, sheet.flags, target);
      return pathOf(to);
    },
  };
}

function find(name: string, sheet: CorrectedSheet): Animation {
  const animation = sheet.named(name);
  if (!animation) {
    const names = plainLine(sheet.animations.map((each) => quoted(each.name)).join(', '), 200);
    throw new Error(`There is no animation ${quoted(name)}. The sheet has ${names}.`);
  }
  if (animation.frames.length === 0) throw new Error(`${quoted(name)} has no frames left.`);
  return animation;
}

/** A sheet whose frames are the animation's steps. */
function sheetOfSteps(sheet: Sheet, animation: Animation): Sheet {
  const { name, frames } = animation;
  if (frames.length > LIMITS.frames) {
    throw new Error(`${quoted(name)} has more steps than the limit of ${LIMITS.frames}.`);
  }
  return { frames: stepsOf(sheet, animation), animations: [{ name, frames: [...frames.keys()] }] };
}

/** Such as `hero-run.gif`. Of an animation's name, only what every file system takes is kept. */
function usualName(sheet: string, animation: Animation | undefined, format: ExportFormat): string {
  const plain = atlasStem(sheet) + format.ending;
  if (!animation) return plain === sheet ? `${atlasStem(sheet)}-export${format.ending}` : plain;
  const words = animation.name.slice(0, 50).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['animation'];
  return [atlasStem(sheet), ...words].join('-') + format.ending;
}

async function destinationOf(path: string, { isFolder }: ExportFormat): Promise<vscode.Uri> {
  if (!isFolder && /[/\\]$/.test(path)) throw new Error(`${quoted(path)} lacks a file's name.`);
  // Joining takes out `..` and a last slash, which would hide that two paths are the same.
  return vscode.Uri.joinPath(await resolvePath(path), '.');
}

/** From the Markdown file that the user is in, else the workspace folder, else the image's own. */
async function copyLink(
  text: string,
  image: vscode.Uri,
  open: vscode.TextDocument | undefined,
): Promise<void> {
  const { workspace, env } = vscode;
  const folders = [
    open?.languageId === 'markdown' ? beside(open.uri, '.') : undefined,
    (workspace.getWorkspaceFolder(image) ?? workspace.workspaceFolders?.[0])?.uri,
    beside(image, '.'),
  ];
  const links = folders.map(
    (folder) => folder && markdownImage(text, folder.toString(), image.toString()),
  );
  await env.clipboard.writeText(links.find(Boolean) ?? '');
}
