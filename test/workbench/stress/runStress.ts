import assert from 'node:assert/strict';
import type * as vscode from 'vscode';
import { Random } from '../../../src/domain/Random';
import { discSheet } from '../probes/discSheet';
import { eventually } from '../support/eventually';
import type { Workbench } from '../support/Workbench';
import { Model, SHEET } from './Model';
import { randomStep, type Command } from './randomCommands';

type State = Parameters<Model['check']>[0];

/** Runs random commands beside the model, and throws at the first disagreement. */
export async function runStress(
  workbench: Workbench,
  { seed, commands, reloads }: { seed: number; commands: number; reloads: number },
) {
  const random = new Random(seed);
  const model = new Model();
  const tally = { commands: 0, refused: 0, atOnce: 0, reloads: 0 };
  const cover = workbench.writeFile('cover.txt', 'Work goes on here.\n');
  await setUp(workbench, cover);

  while (tally.commands < commands) {
    const step = randomStep(random);
    const wanted = step.map(([name, argument]) => name === 'hide' || model.run(name, argument));
    try {
      const outcome = await workbench.inHost(runAtOnce, { step, cover });
      const accepted = outcome.refusals.map((refusal) => refusal === null);
      assert.deepEqual(accepted, wanted, `Refusals: ${JSON.stringify(outcome.refusals)}`);
      for (const refusal of outcome.refusals) {
        assert.doesNotMatch(refusal ?? '', /undefined|is not a function|disposed/);
      }
      // Quitting stops a thought, and coming back resumes it. Nothing else may lose a reply.
      if (model.awaitsReply() && step.some(([name]) => name === 'quit'))
        await workbench.command('sidecade.ticTacToe.open');
      model.check(model.awaitsReply() ? await takeReply(workbench, model) : outcome.state);
      if (tally.commands >= ((tally.reloads + 1) * commands) / (reloads + 1)) {
        tally.reloads++;
        await workbench.reload();
        model.check(await workbench.command('sidecade.getState'));
      }
      if (!outcome.hasOneTabEach) await expectOneTabEach(workbench, cover);
      assert.deepEqual(workbench.errors, []);
    } catch (error) {
      const where = `Seed ${seed}, command ${tally.commands}, ${tally.reloads} reloads`;
      throw new Error(`${where}: ${JSON.stringify(step)}\n${error.message}`, { cause: error });
    }
    tally.commands += step.length;
    tally.refused += wanted.filter((isAccepted) => !isAccepted).length;
    if (step.length > 1) tally.atOnce += step.length;
  }
  return tally;
}

/** Brings the games to where a new model starts. */
async function setUp(workbench: Workbench, cover: string): Promise<void> {
  workbench.writeFile(SHEET.path, discSheet(SHEET.columns, SHEET.rows));
  await workbench.inHost(runAtOnce, { step: [['hide']] as Command[], cover });
  await workbench.command('sidecade.dots.newGame');
  await workbench.command('sidecade.ticTacToe.newGame', {});
  await workbench.command('sidecade.sprite.closeSheet');
  const { paused } = await workbench.command('sidecade.sprite.showRunning');
  if (paused) await workbench.command('sidecade.sprite.togglePause');
}

async function takeReply(workbench: Workbench, model: Model) {
  return eventually(async (): Promise<State> => {
    const state = await workbench.command('sidecade.getState');
    const { board, turn, computer, status } = state.ticTacToe;
    assert.ok(turn !== computer || status !== 'playing', 'The computer never replied.');
    model.acceptReply(board);
    return state;
  });
}

/** VS Code reports tabs a moment late, so a closed one can be listed beside its successor. */
async function expectOneTabEach(workbench: Workbench, cover: string): Promise<void> {
  await eventually(async () => {
    const { hasOneTabEach } = await workbench.inHost(runAtOnce, { step: [], cover });
    assert.ok(hasOneTabEach, 'A game has two tabs.');
  });
}

/** Runs in the extension host. */
async function runAtOnce(
  { commands, window, Uri, TabInputWebview }: typeof vscode,
  { step, cover }: { step: Command[]; cover: string },
) {
  const run = async ([name, argument]: Command) => {
    if (name !== 'hide') return commands.executeCommand(`sidecade.${name}`, argument);
    await commands.executeCommand('workbench.action.joinAllGroups');
    await commands.executeCommand('vscode.open', Uri.file(cover), { preview: false });
  };
  const results = await Promise.allSettled(step.map(run));
  const games = window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => (input instanceof TabInputWebview ? [input.viewType] : []));
  return {
    refusals: results.map((each) => (each.status === 'rejected' ? `${each.reason.message}` : null)),
    state: await commands.executeCommand<State>('sidecade.getState'),
    hasOneTabEach: new Set(games).size === games.length,
  };
}
